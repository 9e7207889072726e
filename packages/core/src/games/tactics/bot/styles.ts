import type { BotLevel } from '../../../game.ts';

/** How a level weighs its choices. Worth is counted in hit points. */
export interface Style {
  /** Whether it changes books and passes on spare items. */
  managesItems: boolean;
  /** Whether it sees that several units together can bring one down. */
  gangsUp: boolean;
  /** The share that it minds of the harm its Hero could come to in the enemy's next turn. */
  heroCaution: number;
  /** The same, for its other units. */
  caution: number;
  /** What finishing off a unit is worth, beyond the damage. */
  killWorth: number;
  /** The most by which it misjudges a move. Even a little keeps battles from repeating. */
  error: number;
}

export const STYLES: Record<BotLevel, Style> = {
  easy: { managesItems: false, gangsUp: false, heroCaution: 0.1, caution: 0, killWorth: 0, error: 100 },
  normal: { managesItems: true, gangsUp: false, heroCaution: 0.5, caution: 0.1, killWorth: 15, error: 15 },
  hard: { managesItems: true, gangsUp: true, heroCaution: 0.5, caution: 0.25, killWorth: 50, error: 1 },
};
