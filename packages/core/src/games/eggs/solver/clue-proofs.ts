import { cellsOfFleet } from '../fleet.ts';
import type { ReadClue } from '../reading.ts';
import { type Knowledge, openCells } from './knowledge.ts';
import type { Proof } from './proof.ts';

/** A person does not add up more clues than this against the fleet. */
const MOST_ADDED = 3;

export function fullClues({ clues }: Knowledge): Proof[] {
  return clues
    .filter(({ hidden, among }) => hidden === among.length)
    .map((clue) => ({ reason: 'full', finds: 'vehicle', cells: clue.among, clues: [clue] }));
}

export function pairsOfClues({ clues }: Knowledge): Proof[] {
  const proofs: Proof[] = [];
  for (const first of clues) {
    for (const second of clues) {
      if (first === second || first.hidden < second.hidden) continue;
      const shared = countIn(first.among, second);
      if (shared === 0 || first.hidden - second.hidden !== first.among.length - shared) continue;
      const [needed, spare] = [outside(first.among, second), outside(second.among, first)];
      const pair = [first, second];
      if (needed.length > 0) proofs.push({ reason: 'overflow', finds: 'vehicle', cells: needed, clues: pair });
      if (spare.length > 0) proofs.push({ reason: 'shared', finds: 'clear', cells: spare, clues: pair });
    }
  }
  return proofs;
}

export function fleetCounts(known: Knowledge): Proof[] {
  const open = openCells(known);
  const proofs: Proof[] = [];
  const addUp = (clues: ReadClue[], candidates: ReadClue[], hidden: number, room: number): void => {
    if (room > 0 && (hidden === 0 || hidden === room)) {
      const cells = clues.reduce(outside, open);
      proofs.push(
        hidden === 0
          ? { reason: 'accounted', finds: 'clear', cells, clues }
          : { reason: 'remainder', finds: 'vehicle', cells, clues },
      );
    } else if (clues.length < MOST_ADDED) {
      for (const [index, clue] of candidates.entries()) {
        const isLast = clues.length + 1 === MOST_ADDED;
        const apart = isLast ? [] : candidates.slice(index + 1).filter((other) => countIn(other.among, clue) === 0);
        addUp([...clues, clue], apart, hidden - clue.hidden, room - clue.among.length);
      }
    }
  };
  addUp([], known.clues, hiddenCells(known), open.length);
  return proofs;
}

/** How many hits it will take to finish the fleet. */
export function hiddenCells({ left, wounds }: Knowledge): number {
  return cellsOfFleet(left) - wounds.size;
}

export function countIn(cells: readonly number[], { among }: ReadClue): number {
  let count = 0;
  for (const cell of cells) if (among.includes(cell)) count++;
  return count;
}

function outside(cells: number[], { among }: ReadClue): number[] {
  return cells.filter((cell) => !among.includes(cell));
}
