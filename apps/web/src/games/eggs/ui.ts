import { t } from '@lingui/core/macro';
import { type ModeTypes, patched } from '@oscurilandia/core/games/eggs';
import { withWords } from '../../language/catalogs.ts';
import { forAnyRoom } from '../../table/game-ui.ts';
import { pictureOf } from './art/scene.ts';
import { learned } from './coach.tsx';
import { awards, columns } from './honours.ts';
import { EggsMatch, EggsSummary } from './match.tsx';
import { cardOf, MODE_NAMES } from './modes/all.ts';
import { EggsSettings } from './settings.tsx';

export const eggsUi = forAnyRoom<ModeTypes>({
  patch: (view, event) => patched(view, event, cardOf(view.options).patch),
  wordRefusal({ error }) {
    const shared = { 'wrong-stage': t`Too late for that one.`, reloading: t`Still reloading!` };
    return Object.assign(shared, ...MODE_NAMES.map((mode) => cardOf({ mode }).refusals?.()))[error];
  },
  variant: (options) => cardOf(options).texts().name,
  rules(options) {
    const { texts, scenes } = cardOf(options);
    return texts().rules.map(([title, text], index) => ({
      picture: pictureOf(scenes[index] ?? scenes[0]),
      title,
      text,
    }));
  },
  lesson: (options) => (learned.value.includes(options.mode) ? undefined : cardOf(options).Lesson),
  Settings: EggsSettings,
  Match: EggsMatch,
  Summary: EggsSummary,
  loadReplayer: async () => (await withWords(import('./replay.tsx'))).eggsReplayer,
  awards,
  columns,
});
