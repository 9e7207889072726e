import type { Kind } from './fleet.ts';
import type { Tablero } from './tablero.ts';
import type { Hit, Landing, Marks, ModeTypes, PlazaView, Splat, Tally, Wreck } from './types.ts';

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

/** The view after an event, given a mode's `patch` for the plaza where it happened. */
export function patched<T extends ModeTypes>(
  view: T['view'],
  event: T['event'],
  patch: (plaza: T['plaza'], event: T['event']) => Partial<T['plaza']>,
): T['view'] {
  const player = Array.isArray(event) ? event[0] : event.player;
  const other = view.otherPlazas.find(({ plaza }) => plaza.includes(player));
  if (!other) return { ...view, ...patch(view, event) };
  const otherPlazas = view.otherPlazas.map((plaza) => (plaza === other ? { ...other, ...patch(other, event) } : plaza));
  return { ...view, otherPlazas };
}

export function afterLanding(view: PlazaView, landing: Landing): Partial<PlazaView> {
  return { tallies: talliesAfter(view, landing), ...landing[3]?.timing, ...marksAfter(view, landing) };
}

export function talliesAfter({ tallies }: PlazaView, [player, , , hit]: Landing): PlazaView['tallies'] {
  return { ...tallies, [player]: tallyAfter(tallies[player] ?? EMPTY_TALLY, hit) };
}

export function marksAfter(marks: Marks, [player, row, column, hit]: Landing): Partial<Marks> {
  const { board, splats, wrecks } = marks;
  if (board[row]?.[column] === 'H') return {};
  return {
    board: board.map((line, at) => (at === row ? `${line.slice(0, column)}H${line.slice(column + 1)}` : line)),
    splats: [...splats, hit?.kind ? [player, row, column, hit.kind] : [player, row, column]],
    wrecks: hit?.wreck ? [...wrecks, { vehicle: hit.wreck, by: player }] : wrecks,
  };
}

export function vehiclesLeft(view: Pick<PlazaView, 'fleet' | 'wrecks'>, kind: Kind): number {
  return view.fleet[kind] - view.wrecks.filter(({ vehicle }) => vehicle.kind === kind).length;
}
