import { indexOfCell } from '../../../grid/cell.ts';
import { cluesOfMisses, withClues } from '../clues.ts';
import { fleetOf, type Kind } from '../fleet.ts';
import type { Evidence } from '../reading.ts';
import type { Tablero } from '../tablero.ts';
import type { Clue } from '../types.ts';
import { plazaView } from '../view.ts';
import { type Knowledge, knowledgeOf, narrowed } from './knowledge.ts';
import type { Grade, Proof } from './proof.ts';
import { cellsFound, easiestProofs, nextProof } from './prove.ts';

/** A plaza, and the clues that show on it from the start. */
export interface CluedPlaza {
  tablero: Tablero;
  /** In reading order. */
  clues: Clue[];
}

/** The vehicle on each cell that has one. It is asked only about cells that were proved, as an egg would ask. */
export type Answers = Map<number, { kind: Kind; cells: number[] }>;

export function answersOf(tablero: Tablero): Answers {
  return new Map(
    tablero.carros.flatMap((carro) => {
      const vehicle = { kind: carro.kind as Kind, cells: carro.cells.map((cell) => indexOfCell(tablero, cell)) };
      return vehicle.cells.map((cell) => [cell, vehicle] as const);
    }),
  );
}

/** What someone who sees every clue knows, after the eggs that have landed. */
export function evidenceOf({ tablero, clues }: CluedPlaza): Evidence {
  const { board, splats, wrecks } = plazaView(tablero, 'hidden');
  const { counts } = tablero.rules;
  const fleet = fleetOf(tablero.carros);
  return { board, splats, wrecks, fleet, counts, clues: withClues(clues, cluesOfMisses(tablero)) };
}

/** Marks what the proofs clear, and throws at what they find. */
function after(known: Knowledge, proofs: Proof[], answers: Answers): Knowledge {
  const hits = cellsFound(proofs, 'vehicle');
  const next = narrowed(known, cellsFound(proofs, 'clear'), hits);
  next.wounds = new Map(known.wounds);
  next.left = { ...known.left };
  for (const hit of hits) {
    const vehicle = answers.get(hit);
    if (!vehicle) throw new Error(`The solver proved a vehicle on cell ${hit}, which has none`);
    next.wounds.set(hit, vehicle.kind);
    if (!vehicle.cells.every((cell) => next.wounds.has(cell))) continue;
    for (const cell of vehicle.cells) next.wounds.delete(cell);
    next.left[vehicle.kind]--;
  }
  return next;
}

function isWon({ left }: Knowledge): boolean {
  return left.K + left.C + left.T === 0;
}

export function canFinish(start: Knowledge, answers: Answers, highest: Grade): boolean {
  let known = start;
  while (!isWon(known)) {
    const proofs = easiestProofs(known, highest);
    if (proofs.length === 0) return false;
    known = after(known, proofs, answers);
  }
  return true;
}

/** The lowest grade of reasoning that finishes it. Nothing, if it needs a guess. */
export function gradeOf(plaza: CluedPlaza): Grade | undefined {
  const [known, answers] = [knowledgeOf(evidenceOf(plaza)), answersOf(plaza.tablero)];
  return ([1, 2, 3] as const).find((grade) => canFinish(known, answers, grade));
}

/** Each step of someone who follows every hint, with what they knew before it. */
export function traceOf(plaza: CluedPlaza): { known: Knowledge; proof: Proof }[] {
  const answers = answersOf(plaza.tablero);
  const steps = [];
  let known = knowledgeOf(evidenceOf(plaza));
  while (!isWon(known)) {
    const proof = nextProof(known);
    if (!proof) break;
    steps.push({ known, proof });
    known = after(known, [proof], answers);
  }
  return steps;
}
