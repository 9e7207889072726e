import type { BotLevel } from '../../../../game.ts';
import { type Cell, cellAtIndex, sameCell } from '../../../../grid/cell.ts';
import { Random } from '../../../../random.ts';
import { appealOfCells, bestCell, TEMPERAMENTS } from '../../bot.ts';
import { recordWithClues } from '../../clues.ts';
import { type Fleet, fleetOf } from '../../fleet.ts';
import { readPlaza } from '../../reading.ts';
import type { Tablero } from '../../tablero.ts';
import type { PlazaRecording } from '../../types.ts';
import { evidenceOf } from './accuracy.ts';
import { seededPlaza } from './mode.ts';
import { PUZZLE_EGGS } from './view.ts';

const PLAYER = 'p1';

/** A seeded plaza as one player left it. */
export interface Solo {
  points: number;
  eggsLeft: number;
  disabled: Fleet;
  isFinished: boolean;
  /** How many eggs were thrown. Any that come after the end are not. */
  thrown: number;
  /** With every egg, a second on the same cell too. */
  recording: PlazaRecording;
}

/** `eggs` are cells, numbered in reading order. The first that is off the plaza ends them. */
export function replaySolo(seed: string, eggs: readonly number[]): Solo {
  return playSolo(seed, (tablero, thrown) => {
    const egg = eggs[thrown] ?? -1;
    return Number.isInteger(egg) && egg >= 0 && egg < tablero.size ** 2 ? cellAtIndex(tablero, egg) : undefined;
  });
}

/** The same for everyone who asks about this plaza. */
export function soloOfBot(seed: string, level: BotLevel): Solo {
  const random = new Random(`${level} at ${seed}`);
  return playSolo(seed, (tablero) => {
    const evidence = evidenceOf(tablero);
    const reading = readPlaza(evidence);
    return bestCell(appealOfCells(evidence, reading, TEMPERAMENTS[level], random), reading, random);
  });
}

function playSolo(seed: string, aim: (tablero: Tablero, thrown: number) => Cell | undefined): Solo {
  const tablero = seededPlaza(seed);
  let eggsLeft = PUZZLE_EGGS;
  const cells: Cell[] = [];
  const isFinished = (): boolean => eggsLeft === 0 || tablero.score === tablero.worth;
  while (!isFinished()) {
    const cell = aim(tablero, cells.length);
    if (!cell) break;
    cells.push(cell);
    const huevo = tablero.firstEggAt(cell) ? undefined : tablero.lanzarHuevo(cell, PLAYER, 0);
    if (!huevo || !tablero.impactoOf(huevo)) eggsLeft--;
  }
  const recording = recordWithClues(tablero, [PLAYER], 'plaza');
  const eggs = cells.flatMap((cell) => recording.eggs.filter(([, row, column]) => sameCell(cell, { row, column })));
  return {
    points: tablero.score,
    eggsLeft,
    disabled: fleetOf(tablero.carros.filter((carro) => tablero.isDisabled(carro))),
    isFinished: isFinished(),
    thrown: cells.length,
    recording: { ...recording, eggs },
  };
}
