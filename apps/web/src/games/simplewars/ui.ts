import { FULL_HP, PIECES_PER_SIDE, type SimplewarsTypes } from '@oscurilandia/core/games/simplewars';
import { forAnyRoom } from '../game-ui.ts';
import hitPicture from './art/rule-hit.svg';
import walkPicture from './art/rule-walk.svg';
import winPicture from './art/rule-win.svg';
import { SimplewarsMatch } from './match.tsx';
import { Summary } from './outcome.tsx';
import { SimplewarsSettings } from './settings.tsx';
import { refusals, t } from './texts.ts';
import './layout.css';
import './portrait.css';
import './status.css';
import './moves.css';
import './outcome.css';

const FULL_SIDE = PIECES_PER_SIDE * FULL_HP;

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
  Summary,
  statistics: ({ sides }) => [
    { heading: t().hits, of: (id) => FULL_SIDE - (sides.find(({ player }) => player !== id)?.hp ?? FULL_SIDE) },
    { heading: t().heartsLeft, of: (id) => sides.find(({ player }) => player === id)?.hp ?? 0 },
  ],
});
