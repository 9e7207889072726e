import { type Cell, cellAtIndex } from '../../../grid/cell.ts';
import type { Evidence } from '../reading.ts';
import { fleetCounts, fullClues, pairsOfClues } from './clue-proofs.ts';
import { type Knowledge, knowledgeOf, narrowed } from './knowledge.ts';
import { GRADES, type Grade, type Proof } from './proof.ts';
import { crampedCells, lastRooms, woundedVehicles, woundsBesideClues } from './shape-proofs.ts';

/** What each proves stays provable as more becomes known, so no order of play, and no miss, can lead to a guess. */
const METHODS: Record<Grade, ((known: Knowledge) => Proof[])[]> = {
  1: [woundedVehicles, fullClues],
  2: [pairsOfClues],
  3: [woundsBesideClues, crampedCells, lastRooms, fleetCounts],
};
const UP_TO = { 1: [1], 2: [1, 2], 3: [1, 2, 3] } as const;

function proofsOfGrade(known: Knowledge, grade: Grade): Proof[] {
  const proofs: Proof[] = [];
  for (const method of METHODS[grade]) proofs.push(...method(known));
  return proofs;
}

/** Every proof of the lowest grade that has any. */
export function easiestProofs(known: Knowledge, highest: Grade): Proof[] {
  for (const grade of UP_TO[highest]) {
    const proofs = proofsOfGrade(known, grade);
    if (proofs.length > 0) return proofs;
  }
  return [];
}

/** Every proof that takes one step, simplest first. */
export function allProofs(known: Knowledge, highest: Grade = 3): Proof[] {
  return UP_TO[highest].flatMap((grade) => proofsOfGrade(known, grade)).sort(bySimplicity);
}

function bySimplicity(a: Proof, b: Proof): number {
  const breadth = ({ clues }: Proof): number => clues.reduce((sum, { among }) => sum + among.length, 0);
  const isClear = ({ finds }: Proof): number => Number(finds === 'clear');
  return GRADES[a.reason] - GRADES[b.reason] || isClear(a) - isClear(b) || breadth(a) - breadth(b);
}

/** The simplest step on the way to another hit. Steps that clear cells to no purpose are passed over. */
export function nextProof(known: Knowledge, highest: Grade = 3): Proof | undefined {
  const [simplest] = easiestProofs(known, highest).sort(bySimplicity);
  if (!simplest || simplest.finds === 'vehicle') return simplest;
  const later = nextProof(narrowed(known, simplest.cells), highest);
  if (!later) return simplest;
  const isAlreadyProved = ({ cells }: Proof): boolean => later.cells.every((cell) => cells.includes(cell));
  return allProofs(known, GRADES[later.reason]).find(isAlreadyProved) ?? simplest;
}

/** The cells with no egg that can be proved to hold a vehicle before another is thrown, simplest proof first. */
export function provenCells(evidence: Evidence, highest: Grade = 3): Cell[] {
  let known = knowledgeOf(evidence);
  const proven = new Set<number>();
  for (const grade of UP_TO[highest]) {
    for (let isGaining = true; isGaining; ) {
      const proofs = allProofs(known, grade);
      for (const cell of cellsFound(proofs, 'vehicle')) proven.add(cell);
      const clear = cellsFound(proofs, 'clear');
      known = narrowed(known, clear);
      isGaining = clear.length > 0;
    }
  }
  return [...proven].map((cell) => cellAtIndex(known.grid, cell));
}

/** With no cell twice. */
export function cellsFound(proofs: Proof[], what: Proof['finds']): number[] {
  const found: number[] = [];
  for (const { finds, cells } of proofs) {
    if (finds === what) for (const cell of cells) if (!found.includes(cell)) found.push(cell);
  }
  return found;
}
