import type { PlayerId } from '../../game.ts';
import { type Cell, sameCell } from '../../grid/cell.ts';
import { Random } from '../../random.ts';
import type { Army } from './army.ts';
import type { Field } from './field.ts';
import { makeItem } from './item.ts';
import { fieldSizeFor, startAreas } from './start-areas.ts';
import { makeUnit, type Unit } from './unit.ts';
import { generateField } from './walls.ts';

/** The field and who is on it. A view is one too, so a client asks the very functions that decide. */
export interface Battle {
  field: Field;
  units: readonly Unit[];
}

export function unitAt({ units }: Battle, cell: Cell): Unit | undefined {
  return units.find((unit) => sameCell(unit, cell));
}

/** The opening position. The field depends on the seed, the size and the number of sides, never on the armies. */
export function deploy(sides: readonly { owner: PlayerId; army: Army }[], size: number | 'auto', seed: string): Battle {
  const side = fieldSizeFor(sides.length, size);
  const areas = startAreas(side, sides.length);
  const units = sides.flatMap(({ owner, army }, seat) => lineUp(owner, army, areas[seat] as Cell[]));
  return {
    field: generateField(side, areas.flat(), new Random(`${seed}/field`)),
    units: units.map((unit, id) => ({ id, ...unit })),
  };
}

function lineUp(owner: PlayerId, army: Army, area: readonly Cell[]): Omit<Unit, 'id'>[] {
  const free = area.slice(0, army.length);
  return army.map(({ kind, items }) => ({
    ...makeUnit(kind, { items: items.map((item) => makeItem(item)) }),
    ...((kind === 'hero' ? free.shift() : free.pop()) as Cell),
    owner,
    moved: false,
    acted: false,
  }));
}
