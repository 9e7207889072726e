import { t } from '@lingui/core/macro';
import { type ModeTypes, type Options, patched } from '@oscurilandia/core/games/eggs';
import type { MatchResult } from '@oscurilandia/core/room';
import { h } from 'preact';
import { withWords } from '../../language/catalogs.ts';
import { forAnyRoom } from '../../table/game-ui.ts';
import { lazy } from '../../ui/lazy.tsx';
import { pictureOf } from './art/scene.ts';
import { billOf } from './bill.ts';
import { learned } from './coach.tsx';
import { awards, columns } from './honours.ts';
import { EggsMatch, EggsSummary } from './match.tsx';
import type { ModeCard } from './mode-card.ts';
import { cardOf, MODE_NAMES } from './modes/all.ts';
import { EggsSettings } from './settings.tsx';

/** The first release stored no options. */
function cardFor({ options }: MatchResult): Partial<ModeCard> {
  return options ? cardOf(options as Options) : {};
}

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
  bill: billOf,
  Settings: EggsSettings,
  FineSettings: lazy(async () => (await import('./fine-settings.tsx')).FineSettings),
  Match: EggsMatch,
  Summary: EggsSummary,
  loadReplayer: async () => (await withWords(import('./replay.tsx'))).eggsReplayer,
  Finale(props) {
    const { Finale } = cardFor(props.result);
    return Finale ? h(Finale, props) : null;
  },
  awards: (result) => (cardFor(result).awards ?? awards)(result),
  columns,
  wordEnding: (result) => cardFor(result).wordEnding?.(result),
});
