import type { ResultReason, SimplewarsTypes } from '@oscurilandia/core/games/simplewars';
import { isolated } from '../../language/language.ts';
import { factColumns } from '../../table/facts.ts';
import { forAnyRoom } from '../../table/game-ui.ts';
import hitPicture from './art/rule-hit.svg';
import walkPicture from './art/rule-walk.svg';
import winPicture from './art/rule-win.svg';
import { SimplewarsMatch } from './match.tsx';
import { SimplewarsSettings } from './settings.tsx';
import { refusals, t } from './texts.ts';
import './layout.css';
import './portrait.css';
import './status.css';
import './moves.css';
import './outcome.css';

export const simplewarsUi = forAnyRoom<SimplewarsTypes>({
  wordRefusal({ error }) {
    const words: Partial<Record<string, string>> = refusals();
    return words[error];
  },
  rules: () => [
    { picture: walkPicture, ...t().rules.walk },
    { picture: hitPicture, ...t().rules.hit },
    { picture: winPicture, ...t().rules.win },
  ],
  Settings: SimplewarsSettings,
  Match: SimplewarsMatch,
  loadReplayer: async () => (await import('./replay.tsx')).simplewarsReplayer,
  wordEnding: ({ reason, placings }) => t().reasons(isolated(placings.at(-1)?.name ?? ''))[reason as ResultReason],
  columns: (result) =>
    factColumns<{ hits: number; hp: number }>(result, {
      [t().hits]: ({ hits }) => hits,
      [t().heartsLeft]: ({ hp }) => hp,
    }),
});
