import { t } from '@lingui/core/macro';
import { type EggsTypes, patchView } from '@oscurilandia/core/games/eggs';
import { forAnyRoom } from '../../table/game-ui.ts';
import { lazy } from '../../ui/lazy.tsx';
import { pictureOf } from './art/scene.ts';
import { learned } from './coach.tsx';
import { awards, columns } from './honours.ts';
import { EggsMatch } from './match.tsx';
import { CARDS } from './modes/cards.ts';
import { EggsSettings } from './settings.tsx';

const Lesson = lazy(async () => (await import('./lesson.tsx')).Lesson);

export const eggsUi = forAnyRoom<EggsTypes>({
  patch: patchView,
  wordRefusal({ error }) {
    const words: Partial<Record<string, string>> = {
      'no-eggs': t`You have no eggs left.`,
      'no-special': t`You no longer have that egg.`,
      shielded: t`They were just smeared. Pick someone else!`,
      'wrong-stage': t`Too late for that one.`,
      reloading: t`Still reloading!`,
      'own-vehicle': t`You can’t throw there.`,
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
