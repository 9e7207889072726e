import type { Cell } from '../../grid/cell.ts';
import { fleetCount, type Kind, MODELS } from './fleet.ts';
import type { Huevo } from './huevo.ts';
import type { Tablero } from './tablero.ts';
import type { EggsView, Hit, Landing, Splat, Tally, Wreck } from './types.ts';

export const EMPTY_TALLY: Tally = { thrown: 0, hits: 0, finished: 0, streak: 0 };

export type PlazaView = Pick<EggsView, 'board' | 'splats' | 'wrecks' | 'survivors'>;

/** What everyone may see of a plaza. While vehicles are hidden, it depends only on cells that eggs have hit. */
export function plazaView(tablero: Tablero, vehicles: 'hidden' | 'uncovered'): PlazaView {
  const splats: Splat[] = [];
  const wrecks: Wreck[] = [];
  for (const huevo of tablero.huevos) {
    const { thrower, row, column } = huevo;
    const carro = tablero.carroAt(huevo);
    splats.push(carro ? [thrower, row, column, carro.kind] : [thrower, row, column]);
    const wreck = hitOf(tablero, huevo)?.wreck;
    if (wreck) wrecks.push({ vehicle: wreck, by: thrower });
  }
  const survivors = vehicles === 'uncovered' ? tablero.survivors().map((carro) => carro.toJSON()) : [];
  return { board: tablero.lines(vehicles), splats, wrecks, survivors };
}

/** What an egg told everyone when it landed, if it scored. */
export function hitOf(tablero: Tablero, huevo: Huevo): Hit | undefined {
  const carro = huevo.points > 0 && tablero.carroAt(huevo);
  if (!carro) return undefined;
  const hit: Hit = { kind: carro.kind, points: huevo.points };
  const { pointsPerCell, bonus } = MODELS[carro.kind];
  return huevo.points === pointsPerCell + bonus ? { ...hit, wreck: carro.toJSON() } : hit;
}

export function tallyAfter({ thrown, hits, finished, streak }: Tally, hit: Hit | undefined): Tally {
  return {
    thrown: thrown + 1,
    hits: hits + (hit ? 1 : 0),
    finished: finished + (hit?.wreck ? 1 : 0),
    streak: hit ? streak + 1 : 0,
  };
}

export function patchView(view: EggsView, [player, row, column, hit]: Landing): EggsView {
  const tallies = { ...view.tallies, [player]: tallyAfter(view.tallies[player] ?? EMPTY_TALLY, hit) };
  if (isEgged(view, { row, column })) return { ...view, tallies };
  return {
    ...view,
    ...hit?.timing,
    tallies,
    board: view.board.map((line, at) => (at === row ? `${line.slice(0, column)}H${line.slice(column + 1)}` : line)),
    splats: [...view.splats, hit ? [player, row, column, hit.kind] : [player, row, column]],
    wrecks: hit?.wreck ? [...view.wrecks, { vehicle: hit.wreck, by: player }] : view.wrecks,
  };
}

export function isEgged(view: PlazaView, { row, column }: Cell): boolean {
  return view.board[row]?.[column] === 'H';
}

export function vehiclesLeft(view: EggsView, kind: Kind): number {
  return fleetCount(kind, view.options.size) - view.wrecks.filter(({ vehicle }) => vehicle.kind === kind).length;
}
