import { type EggsTypes, patchView } from '@oscurilandia/core/games/eggs';
import { forAnyRoom } from '../../table/game-ui.ts';
import { lazy } from '../../ui/lazy.tsx';
import { pictureOf } from './art/scene.ts';
import { learned } from './coach.tsx';
import { awards, columns } from './honours.ts';
import { EggsMatch } from './match.tsx';
import { CARDS } from './modes/cards.ts';
import { EggsSettings } from './settings.tsx';
import { t } from './texts.ts';

const Lesson = lazy(async () => (await import('./lesson.tsx')).Lesson);

export const eggsUi = forAnyRoom<EggsTypes>({
  patch: patchView,
  wordRefusal({ error }) {
    const words: Partial<Record<string, string>> = {
      ...t().refusals,
      reloading: t().stillReloading,
      'own-vehicle': t().wasted.own,
    };
    return words[error];
  },
  variant: ({ mode }) => CARDS[mode].texts().name,
  rules({ mode }) {
    const { texts, scenes } = CARDS[mode];
    return texts().rules.map(([title, text], index) => ({
      picture: pictureOf(scenes[index] ?? scenes[0]),
      title,
      text,
    }));
  },
  lesson: ({ mode }) => (CARDS[mode].hasLesson && !learned.value.includes(mode) ? Lesson : undefined),
  Settings: EggsSettings,
  Match: EggsMatch,
  Summary: lazy(async () => (await import('./modes/challenge.tsx')).Challenge),
  loadReplayer: async () => (await import('./replay.tsx')).eggsReplayer,
  awards,
  columns,
});
