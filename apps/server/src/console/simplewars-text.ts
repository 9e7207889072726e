import type { PlayerId, TurnRefusal } from '@oscurilandia/core';
import {
  BOARD,
  columnLetter,
  formatCell,
  formatMove,
  MAX_STEPS,
  type Piece,
  type PlayedMove,
  pieceAt,
  QUIET_MOVE_LIMIT,
  type Result,
  type ResultReason,
  type Side,
  type SimplewarsRefusal,
  type SimplewarsView,
} from '@oscurilandia/core/games/simplewars';

const ICONS: Record<Side, string> = { soldiers: '💂', zombies: '🧟' };

export const SIDE_PROMPT = `Pick a side: 1 ${ICONS.soldiers} Soldiers, 2 ${ICONS.zombies} Zombies: `;

export const HELP = `Move one piece 1 to ${MAX_STEPS} steps up, down, left or right, turning as you like. Pieces block the way.
Each enemy in the 8 cells around where it arrives loses a hit point. Whoever cannot move loses.
After ${QUIET_MOVE_LIMIT} moves without a hit, more hit points win, and then the piece nearest the centre.
Type origin then target, as in a0c2; or "help", "resign" or "quit".`;

export const REFUSALS: Record<SimplewarsRefusal | TurnRefusal, string> = {
  'off-board': 'That is off the board: columns run from a to o, and rows from 0 to 9.',
  'no-piece': 'There is no piece on the first cell.',
  'not-your-piece': "That piece is the computer's.",
  'must-move': 'A piece may not end where it began.',
  occupied: 'There is already a piece on the target.',
  'too-far': `That is more than ${MAX_STEPS} steps away.`,
  blocked: `The way is blocked: going round takes more than ${MAX_STEPS} steps.`,
  'stale-turn': 'That move was meant for another turn.',
  'not-your-turn': 'It is not your turn.',
  'not-yet': 'The match has not begun.',
  'round-over': 'The match is over.',
};

const REASONS: Record<ResultReason, string> = {
  'wiped-out': 'the last piece has fallen',
  'boxed-in': 'boxed in, with no move left',
  'hit-points': `decided by hit points after ${QUIET_MOVE_LIMIT} moves without a hit`,
  centre: `decided by the piece nearest the centre after ${QUIET_MOVE_LIMIT} moves without a hit`,
  'dead-even': `all even after ${QUIET_MOVE_LIMIT} moves without a hit`,
  resigned: 'by resignation',
  left: 'a player left',
  'host-ended': 'the match was stopped',
};

/** The board, and under it where each side's pieces are and how the match stands. */
export function drawScreen({ pieces, sides, quietMoves, result }: SimplewarsView, you: PlayerId): string {
  const armies = sides.map(({ player, side, hp }) => {
    const cells = pieces.filter(({ owner }) => owner === player).map(formatCell);
    return `${ICONS[side]} ${nameOf(player, you)}, ${hp} hp: ${cells.join(' ') || 'no pieces'}`;
  });
  const status = result ? describeResult(result, you) : `Moves without a hit: ${quietMoves} of ${QUIET_MOVE_LIMIT}`;
  return ['', ...drawBoard(pieces), '', ...armies, status].join('\n');
}

export function describeMove(move: PlayedMove, you: PlayerId): string {
  const hits = move.hits.map((hit) => `${formatCell(hit)} ${hit.hp > 0 ? `is hit (${hit.hp} left)` : 'falls'}`);
  return [`${nameOf(move.player, you)} played ${formatMove(move)}`, ...hits].join(', ').concat('.');
}

function describeResult({ winner, reason }: Result, you: PlayerId): string {
  if (winner === null) return `A draw: ${REASONS[reason]}.`;
  return `${winner === you ? 'You win' : 'You lose'}: ${REASONS[reason]}.`;
}

/** An icon is two characters wide, so with its hit points every cell is three. */
function drawBoard(pieces: readonly Piece[]): string[] {
  const line = (label: string, drawCell: (column: number) => string): string =>
    [label, ...Array.from({ length: BOARD.columns }, (_, column) => drawCell(column))].join(' ').trimEnd();
  return [
    line(' ', (column) => ` ${columnLetter(column)} `),
    ...Array.from({ length: BOARD.rows }, (_, row) =>
      line(String(row), (column) => drawPiece(pieceAt(pieces, { row, column }))),
    ),
  ];
}

function drawPiece(piece: Piece | undefined): string {
  if (!piece) return ' . ';
  return `${piece.kind === 'Soldier' ? ICONS.soldiers : ICONS.zombies}${piece.hp}`;
}

function nameOf(player: PlayerId, you: PlayerId): string {
  return player === you ? 'You' : 'The computer';
}
