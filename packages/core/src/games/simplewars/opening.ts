import type { Moment, Setup } from '../../game.ts';
import { allCells } from '../../grid/cell.ts';
import type { Random } from '../../random.ts';
import { BOARD, FULL_HP, kindOf, PIECES_PER_SIDE, type Piece, type Side } from './board.ts';
import { hitsOnArrival, legalMoves } from './moves.ts';
import type { SavedMatch, Seat, SimplewarsLoadout, SimplewarsTypes } from './types.ts';

/** A match before its first move. */
export function opening({ players, earlierMatches }: Setup<SimplewarsTypes>, moment: Moment): SavedMatch {
  const [one, two] = players;
  if (!one || !two || players.length > 2) throw new RangeError(`Simplewars is for 2 players, not ${players.length}`);
  const firstSeatOpens = earlierMatches % 2 === 0;
  const side = sideOfFirstSeat(one.loadout, two.loadout, firstSeatOpens);
  const seats: [Seat, Seat] = [
    { player: one.id, side, absentSince: null },
    { player: two.id, side: otherSide(side), absentSince: null },
  ];
  return {
    seats,
    pieces: deal(seats, moment.random),
    turn: firstSeatOpens ? one.id : two.id,
    turnStartedAt: moment.now,
    quietMoves: 0,
    lastMove: null,
    history: [],
    result: null,
  };
}

/** When both want the same side, it goes to whoever moves second, so it alternates between matches. */
function sideOfFirstSeat(one: SimplewarsLoadout, two: SimplewarsLoadout, firstSeatOpens: boolean): Side {
  if (one.side === 'any') return two.side === 'any' ? 'soldiers' : otherSide(two.side);
  return one.side === two.side && firstSeatOpens ? otherSide(one.side) : one.side;
}

function otherSide(side: Side): Side {
  return side === 'soldiers' ? 'zombies' : 'soldiers';
}

/** Whoever hits first tends to win, so the draw must not hand that to either side. */
function deal(seats: readonly Seat[], random: Random): Piece[] {
  for (;;) {
    const pieces = scatter(seats, random);
    const canHit = ({ player }: Seat): boolean =>
      legalMoves(pieces, player).some(({ to }) => hitsOnArrival(pieces, player, to).length > 0);
    if (!seats.some(canHit)) return pieces;
  }
}

function scatter(seats: readonly Seat[], random: Random): Piece[] {
  const free = allCells(BOARD);
  return seats
    .flatMap((seat) => Array.from({ length: PIECES_PER_SIDE }, () => seat))
    .map(({ player, side }, id) => {
      const cell = random.pick(free);
      free.splice(free.indexOf(cell), 1);
      return { id, kind: kindOf(side), owner: player, hp: FULL_HP, ...cell };
    });
}
