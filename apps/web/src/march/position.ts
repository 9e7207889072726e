import { type Cell, cellAtIndex } from '@oscurilandia/core';
import { type Evidence, hasGround, Tablero } from '@oscurilandia/core/games/eggs';
import {
  type CluedPlaza,
  evidenceOf,
  type Knowledge,
  knowledgeOf,
  readWritten,
  type WrittenPlaza,
} from '@oscurilandia/core/games/eggs/solver';

/** A hit gives its egg back. */
export const EGGS = 3;

/** All that someone has done in one try at a plaza. Cells are numbered in reading order. */
export interface Moves {
  eggs: number[];
  marks: number[];
  isHinted: boolean;
}

export const NO_MOVES: Moves = { eggs: [], marks: [], isHinted: false };

/** Where some moves have led. */
export interface Position {
  tablero: Tablero;
  evidence: Evidence;
  /** It takes no notice of marks, which may be wrong. */
  known: Knowledge;
  /** Those on cells that are still open. */
  marks: number[];
  eggsLeft: number;
  end: 'won' | 'lost' | undefined;
  /** What a win is worth, as things stand. */
  stars: number;
}

/** How an egg on this cell looks and sounds. A Trupalla falls at every hit, so it counts as no more than one. */
export function outcomeAt(tablero: Tablero, cell: Cell): 'miss' | 'hit' | 'disabled' {
  const carro = tablero.carroAt(cell);
  if (!carro) return 'miss';
  return tablero.isDisabled(carro) && carro.kind !== 'T' ? 'disabled' : 'hit';
}

/** Reading a plaza is most of the work of a move, so each is read once. */
const read = new WeakMap<WrittenPlaza, CluedPlaza>();

export function positionOf(written: WrittenPlaza, { eggs, marks, isHinted }: Moves): Position {
  const untouched = read.get(written) ?? readWritten(written);
  read.set(written, untouched);
  const tablero = new Tablero(untouched.tablero.rules);
  for (const carro of untouched.tablero.carros) tablero.place(carro);
  const isFree = (cell: Cell): boolean => hasGround(written.rows, cell) && !tablero.firstEggAt(cell);
  let misses = 0;
  for (const cell of eggs.map((egg) => cellAtIndex(tablero, egg))) {
    if (!isFree(cell)) continue;
    tablero.lanzarHuevo(cell, 'me', 0);
    if (!tablero.carroAt(cell)) misses++;
  }
  const evidence = evidenceOf({ ...untouched, tablero });
  const known = knowledgeOf(evidence);
  return {
    tablero,
    evidence,
    known,
    marks: marks.filter((cell) => known.isOpen[cell]),
    eggsLeft: Math.max(0, EGGS - misses),
    end: misses >= EGGS ? 'lost' : tablero.survivors().length === 0 ? 'won' : undefined,
    stars: Math.max(1, 3 - misses - Number(isHinted)),
  };
}
