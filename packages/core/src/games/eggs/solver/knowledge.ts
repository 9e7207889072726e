import type { GridSize } from '../../../grid/cell.ts';
import { type Fleet, KINDS, type Kind } from '../fleet.ts';
import { type Evidence, isWorthAnEgg, type ReadClue, readPlaza } from '../reading.ts';
import { vehiclesLeft } from '../view.ts';

/** What has been seen or proved of a plaza. It holds no secret. Cells are numbered in reading order. */
export interface Knowledge {
  grid: GridSize;
  /** Whether a cell may still hide a vehicle. */
  isOpen: boolean[];
  /** Only those that have something left to find. */
  clues: ReadClue[];
  /** Hits on vehicles that are still standing. */
  wounds: Map<number, Kind>;
  /** The vehicles that are still standing. */
  left: Fleet;
}

export function knowledgeOf(evidence: Evidence): Knowledge {
  const { grid, status, clues, wounds } = readPlaza(evidence);
  return {
    grid,
    isOpen: status.map(isWorthAnEgg),
    clues: clues.filter(({ hidden }) => hidden > 0),
    wounds: new Map(wounds),
    left: Object.fromEntries(KINDS.map((kind) => [kind, vehiclesLeft(evidence, kind)])) as Fleet,
  };
}

/** Once these cells are known to be clear, and those to have been hit. A clue that is spent clears the rest of its own. */
export function narrowed(known: Knowledge, clear: readonly number[], hit: readonly number[] = []): Knowledge {
  const isOpen = known.isOpen.slice();
  for (const cell of clear) isOpen[cell] = false;
  for (const cell of hit) isOpen[cell] = false;
  const clues: ReadClue[] = [];
  for (const { at, hidden: before, among } of known.clues) {
    let hidden = before;
    for (const cell of hit) if (among.includes(cell)) hidden--;
    if (hidden > 0) clues.push({ at, hidden, among });
    else for (const cell of among) isOpen[cell] = false;
  }
  for (const clue of clues) clue.among = clue.among.filter((cell) => isOpen[cell]);
  return { grid: known.grid, isOpen, clues, wounds: known.wounds, left: known.left };
}

export function openCells({ isOpen }: Knowledge): number[] {
  return [...isOpen.keys()].filter((cell) => isOpen[cell]);
}
