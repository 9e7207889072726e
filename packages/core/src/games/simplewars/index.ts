export {
  BOARD,
  FULL_HP,
  MAX_STEPS,
  type Move,
  PIECES_PER_SIDE,
  type Piece,
  type PieceKind,
  QUIET_MOVE_LIMIT,
  SIDES,
  type Side,
} from './board.ts';
export { simplewars } from './game.ts';
export { type MovePreview, pieceAt, previewMove } from './moves.ts';
export { columnLetter, formatCell, formatMove, parseMove } from './notation.ts';
export { piecesAfter } from './replay.ts';
export type { Result, ResultReason } from './result.ts';
export type {
  ListedMove,
  PlayedMove,
  SimplewarsCommand,
  SimplewarsLoadout,
  SimplewarsRefusal,
  SimplewarsReplay,
  SimplewarsTypes,
  SimplewarsView,
} from './types.ts';
