import type { Cell } from '../../grid/cell.ts';
import type { Kind } from './fleet.ts';
import type { Tablero } from './tablero.ts';
import type { Clue, EggsView, Hit, Landing, Marks, PlazaView, Readiness, Splat, Tally, Wreck } from './types.ts';

export const EMPTY_TALLY: Tally = { thrown: 0, hits: 0, finished: 0, streak: 0 };

/** What everyone may see of a plaza. While vehicles are hidden, it depends only on cells that eggs have hit. */
export function plazaView(tablero: Tablero, vehicles: 'hidden' | 'uncovered'): Marks {
  const splats: Splat[] = [];
  const wrecks: Wreck[] = [];
  for (const huevo of tablero.huevos) {
    const { thrower, row, column } = huevo;
    const impacto = tablero.impactoOf(huevo);
    splats.push(impacto ? [thrower, row, column, impacto.carro.kind] : [thrower, row, column]);
    if (impacto?.isWreck) wrecks.push({ vehicle: impacto.carro.toJSON(), by: thrower });
  }
  const survivors = vehicles === 'uncovered' ? tablero.survivors().map((carro) => carro.toJSON()) : [];
  return { board: tablero.lines(vehicles), splats, wrecks, survivors };
}

export function tallyAfter({ thrown, hits, finished, streak }: Tally, hit: Hit | null | undefined): Tally {
  return {
    thrown: thrown + 1,
    hits: hits + (hit ? 1 : 0),
    finished: finished + (hit?.wreck ? 1 : 0),
    streak: hit ? streak + 1 : 0,
  };
}

/** Adds to a list that is in reading order, with no cell twice. */
export function withClues(clues: readonly Clue[], added: readonly Clue[]): Clue[] {
  const merged = [...clues];
  for (const clue of added) {
    const order = (other: Clue): number => other[0] - clue[0] || other[1] - clue[1];
    const at = merged.findIndex((other) => order(other) >= 0);
    if (at < 0) merged.push(clue);
    else if (order(merged[at] as Clue) > 0) merged.splice(at, 0, clue);
  }
  return merged;
}

export function patchView(view: EggsView, event: Landing | Readiness): EggsView {
  const player = Array.isArray(event) ? event[0] : event.player;
  const changesTo = (plaza: PlazaView): Partial<PlazaView> =>
    Array.isArray(event) ? afterLanding(plaza, event) : afterReadiness(plaza, event);
  const other = view.otherPlazas.find(({ plaza }) => plaza.includes(player));
  if (!other) return { ...view, ...changesTo(view) };
  const otherPlazas = view.otherPlazas.map((plaza) => (plaza === other ? { ...other, ...changesTo(other) } : plaza));
  return { ...view, otherPlazas };
}

function afterLanding(view: PlazaView, [player, row, column, hit, news = {}]: Landing): Partial<PlazaView> {
  const { clues, egg: _flourish, ...fields } = news;
  const changes = {
    ...fields,
    ...(clues && { clues: withClues(view.clues ?? [], clues) }),
    tallies: { ...view.tallies, [player]: tallyAfter(view.tallies[player] ?? EMPTY_TALLY, hit) },
  };
  if (isEgged(view, { row, column })) return changes;
  return {
    ...changes,
    ...hit?.timing,
    board: view.board.map((line, at) => (at === row ? `${line.slice(0, column)}H${line.slice(column + 1)}` : line)),
    splats: [...view.splats, hit?.kind ? [player, row, column, hit.kind] : [player, row, column]],
    wrecks: hit?.wreck ? [...view.wrecks, { vehicle: hit.wreck, by: player }] : view.wrecks,
  };
}

function afterReadiness({ ready = [] }: PlazaView, { player, ...own }: Readiness): Partial<PlazaView> {
  return { ...own, ready: ready.includes(player) ? ready : [...ready, player] };
}

function isEgged(view: Pick<Marks, 'board'>, { row, column }: Cell): boolean {
  return view.board[row]?.[column] === 'H';
}

export function vehiclesLeft(view: Pick<PlazaView, 'fleet' | 'wrecks'>, kind: Kind): number {
  return view.fleet[kind] - view.wrecks.filter(({ vehicle }) => vehicle.kind === kind).length;
}
