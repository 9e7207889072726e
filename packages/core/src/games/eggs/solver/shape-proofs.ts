import { KINDS, type Kind, SHAPES } from '../fleet.ts';
import type { ReadClue } from '../reading.ts';
import { countIn } from './clue-proofs.ts';
import { type Knowledge, openCells } from './knowledge.ts';
import type { Proof } from './proof.ts';

/** The cells of one way that a vehicle might lie. */
type Way = number[];

export function woundedVehicles(known: Knowledge): Proof[] {
  return [...known.wounds].flatMap(([wound, kind]): Proof[] => {
    const cells = openInAll(known, waysThrough(known, kind, wound));
    return cells.length > 0 ? [{ reason: 'wound', finds: 'vehicle', cells, clues: [], kind, wound }] : [];
  });
}

export function woundsBesideClues(known: Knowledge): Proof[] {
  const proofs: Proof[] = [];
  for (const [wound, kind] of known.wounds) {
    const ways = waysThrough(known, kind, wound);
    const fitting = ways.filter((way) => !overfilledBy(known, way));
    const cells = openInAll(known, fitting);
    const clues = objections(
      known,
      ways.filter((way) => !cells.every((cell) => way.includes(cell))),
    );
    if (clues.length > 0) proofs.push({ reason: 'squeezed', finds: 'vehicle', cells, clues, kind, wound });
    for (const clue of known.clues) {
      if (!ways.every((way) => countIn(way, clue) >= clue.hidden)) continue;
      const spare = clue.among.filter((cell) => !ways.some((way) => way.includes(cell)));
      if (spare.length > 0)
        proofs.push({ reason: 'claimed', finds: 'clear', cells: spare, clues: [clue], kind, wound });
    }
  }
  return proofs;
}

/** Cells that are ruled out by the same clues make one proof. */
export function crampedCells(known: Knowledge): Proof[] {
  if (known.left.T > 0) return [];
  const ways = KINDS.flatMap((kind) => allWays(known, kind));
  const covered = new Set(ways.filter((way) => !overfilledBy(known, way)).flat());
  const byClues = new Map<string, Proof>();
  for (const cell of openCells(known)) {
    if (covered.has(cell)) continue;
    const clues = objections(
      known,
      ways.filter((way) => way.includes(cell)),
    );
    const key = clues.map(({ at }) => at).join();
    byClues.set(key, { reason: 'cramped', finds: 'clear', cells: [...(byClues.get(key)?.cells ?? []), cell], clues });
  }
  return [...byClues.values()];
}

export function lastRooms(known: Knowledge): Proof[] {
  return (['K', 'C'] as const).flatMap((kind): Proof[] => {
    const ways = allWays(known, kind);
    const fitting = ways.filter((way) => !overfilledBy(known, way));
    const parked = packed(fitting);
    if (parked.length > known.left[kind]) return [];
    const isNeededAmong = (among: Way[], cell: number): boolean =>
      packed(among.filter((way) => !way.includes(cell))).length < known.left[kind];
    const cells = parked.flat().filter((cell) => known.isOpen[cell] && isNeededAmong(fitting, cell));
    if (cells.length === 0) return [];
    const clues = cells.every((cell) => isNeededAmong(ways, cell)) ? [] : objections(known, ways);
    return [{ reason: 'lastRoom', finds: 'vehicle', cells, clues, kind }];
  });
}

/** A way whose cells were all hit would be a wreck, so it has an open one. */
function wayFrom({ grid, isOpen, wounds }: Knowledge, kind: Kind, first: number): Way | undefined {
  const { rows, columns } = SHAPES[kind];
  if (first < 0 || (first % grid.columns) + columns > grid.columns) return undefined;
  const way: Way = [];
  for (let along = 0; along < rows * columns; along++) {
    const cell = first + along * (rows > 1 ? grid.columns : 1);
    if (!isOpen[cell] && wounds.get(cell) !== kind) return undefined;
    way.push(cell);
  }
  return way.some((cell) => isOpen[cell]) ? way : undefined;
}

function waysThrough(known: Knowledge, kind: Kind, cell: number): Way[] {
  const { rows, columns } = SHAPES[kind];
  const ways: Way[] = [];
  for (let back = 0; back < rows * columns; back++) {
    const way = wayFrom(known, kind, cell - back * (rows > 1 ? known.grid.columns : 1));
    if (way) ways.push(way);
  }
  return ways;
}

/** In reading order. The last of its kind lies on every hit of that kind. */
function allWays(known: Knowledge, kind: Kind): Way[] {
  if (known.left[kind] === 0) return [];
  const hits = known.left[kind] === 1 ? [...known.wounds.keys()].filter((at) => known.wounds.get(at) === kind) : [];
  const ways: Way[] = [];
  for (const first of known.isOpen.keys()) {
    const way = wayFrom(known, kind, first);
    if (way && hits.every((hit) => way.includes(hit))) ways.push(way);
  }
  return ways;
}

/** As many as can stand together. Ways of one kind are parallel and equally long, so the first that fits is the best. */
function packed(ways: Way[]): Way[] {
  const taken = new Set<number>();
  return ways.filter((way) => {
    if (way.some((cell) => taken.has(cell))) return false;
    for (const cell of way) taken.add(cell);
    return true;
  });
}

function openInAll({ isOpen }: Knowledge, ways: Way[]): number[] {
  return (ways[0] ?? []).filter((cell) => isOpen[cell] && ways.every((way) => way.includes(cell)));
}

function overfilledBy({ clues }: Knowledge, way: Way): ReadClue | undefined {
  return clues.find((clue) => clue.hidden < way.length && countIn(way, clue) > clue.hidden);
}

/** Clues that rule out those of the ways that do not fit. */
function objections(known: Knowledge, ways: Way[]): ReadClue[] {
  return [...new Set(ways.flatMap((way) => overfilledBy(known, way) ?? []))];
}
