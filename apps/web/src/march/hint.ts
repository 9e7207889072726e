import { cellAtIndex } from '@oscurilandia/core';
import { allProofs, type Knowledge, narrowed, nextProof, type Proof } from '@oscurilandia/core/games/eggs/solver';
import type { Position } from './position.ts';

interface WrongMark extends Omit<Proof, 'reason'> {
  reason: 'wrongMark';
}

export type Hint = Proof | WrongMark;

/** Nobody can try every way to park more vehicles than this. */
const MOST_PARKED = 2;

/** The simplest next step. It builds on the player's marks, so a wrong one comes before all else. */
export function hintFor(position: Position): Hint | undefined {
  if (position.end) return undefined;
  return wrongMarkIn(position) ?? followableProof(narrowed(position.known, position.marks));
}

/** Crossing out cells where nothing fits takes more steps than parking a whole fleet, but each can be seen. */
function followableProof(known: Knowledge): Proof | undefined {
  const proof = nextProof(known);
  if (proof?.reason !== 'lastRoom' || known.left[proof.kind ?? 'K'] <= MOST_PARKED) return proof;
  return allProofs(known).find(({ reason }) => reason === 'cramped') ?? proof;
}

/** What is left of a hint after more moves, proved afresh, since its numbers count down. Nothing, once it is done. */
export function restOf(hint: Hint, position: Position): Hint | undefined {
  if (position.end) return undefined;
  const wrong = wrongMarkIn(position);
  if (wrong || hint.reason === 'wrongMark')
    return wrong?.cells.some((cell) => hint.cells.includes(cell)) ? wrong : undefined;
  const known = narrowed(position.known, position.marks);
  const clues = hint.clues.flatMap((was) => known.clues.filter((is) => is.at === was.at && is.hidden === was.hidden));
  // A tap on a cross marks it, so one that vanished while its neighbours were being tapped would cost an egg.
  if (hint.finds === 'clear' && clues.length === hint.clues.length) {
    const cells = hint.cells.filter((cell) => known.isOpen[cell]);
    return cells.length > 0 ? { ...hint, cells, clues } : undefined;
  }
  const rest = allProofs(known).filter(({ cells }) => cells.every((cell) => hint.cells.includes(cell)));
  const source = ({ reason, clues, wound }: Hint): string => `${reason} ${wound} ${clues.map(({ at }) => at)}`;
  return rest.find((proof) => source(proof) === source(hint)) ?? rest[0];
}

function wrongMarkIn({ tablero, marks }: Position): WrongMark | undefined {
  const wrong = marks.find((mark) => tablero.carroAt(cellAtIndex(tablero, mark)));
  return wrong === undefined ? undefined : { reason: 'wrongMark', finds: 'vehicle', cells: [wrong], clues: [] };
}
