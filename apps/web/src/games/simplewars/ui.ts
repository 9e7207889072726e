import { t } from '@lingui/core/macro';
import {
  MAX_STEPS,
  QUIET_MOVE_LIMIT,
  type ResultReason,
  type SimplewarsRefusal,
  type SimplewarsTypes,
} from '@oscurilandia/core/games/simplewars';
import { isolated } from '../../language/language.ts';
import { factColumns } from '../../table/facts.ts';
import { forAnyRoom } from '../../table/game-ui.ts';
import hitPicture from './art/rule-hit.svg';
import walkPicture from './art/rule-walk.svg';
import winPicture from './art/rule-win.svg';
import { SimplewarsMatch } from './match.tsx';
import { wordReason } from './narration.ts';
import { SimplewarsSettings } from './settings.tsx';
import './layout.css';
import './portrait.css';
import './status.css';
import './moves.css';
import './outcome.css';

const refusals = (): Record<SimplewarsRefusal | 'round-over', string> => ({
  'off-board': t`That is off the board: columns run from a to o, and rows from 0 to 9.`,
  'no-piece': t`There is no piece on the first cell.`,
  'not-your-piece': t`That piece is not yours.`,
  'must-move': t`A piece may not end where it began.`,
  occupied: t`There is already a piece on that cell.`,
  'too-far': t`Too far: a piece walks up to ${{ steps: MAX_STEPS }} steps.`,
  blocked: t`The way is blocked: going round takes more than ${{ steps: MAX_STEPS }} steps.`,
  'stale-turn': t`Too late: that move was for an earlier turn.`,
  'round-over': t`The match is over.`,
});

export const simplewarsUi = forAnyRoom<SimplewarsTypes>({
  wordRefusal({ error }) {
    const words: Partial<Record<string, string>> = refusals();
    return words[error];
  },
  rules: () => [
    {
      picture: walkPicture,
      title: t`Walk`,
      text: t`On your turn, move one piece 1 to ${{ steps: MAX_STEPS }} steps. No diagonals, no jumping.`,
    },
    {
      picture: hitPicture,
      title: t({ message: 'Hit', context: 'rule: strike' }),
      text: t`Every enemy in the 8 cells around where you stop loses a heart.`,
    },
    {
      picture: winPicture,
      title: t`Win`,
      text: t`Wipe them out or box them in. After ${{ limit: QUIET_MOVE_LIMIT }} moves with no hit, hearts decide, then the centre.`,
    },
  ],
  Settings: SimplewarsSettings,
  Match: SimplewarsMatch,
  loadReplayer: async () => (await import('./replay.tsx')).simplewarsReplayer,
  wordEnding: ({ reason, placings }) => wordReason(reason as ResultReason, isolated(placings.at(-1)?.name ?? '')),
  columns: (result) =>
    factColumns<{ hits: number; hp: number }>(result, {
      [t({ message: 'Hits', context: 'blows dealt' })]: ({ hits }) => hits,
      [t({ message: 'Hearts', context: 'left at the end' })]: ({ hp }) => hp,
    }),
});
