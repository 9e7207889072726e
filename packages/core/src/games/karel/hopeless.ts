import { type Cell, indexOfCell } from '../../grid/cell.ts';
import { reach } from '../../grid/reach.ts';
import { rocksLeft, sizeOf, TILE, tileAt, type World } from './world.ts';

/**
 * True only if no program can win: a rock is walled in, or lies behind more traps than there are rocks before it. It
 * lets one rock fill a whole ring of traps, so a map that passes may still be short of rocks.
 */
export function isHopeless(world: World): boolean {
  const size = sizeOf(world);
  const filled = new Set<number>();
  const isOpenTrap = (cell: Cell): boolean => tileAt(world, cell) === TILE.trap && !filled.has(indexOfCell(size, cell));
  const canStep = (from: Cell, to: Cell): boolean => !isOpenTrap(from) && tileAt(world, to) !== TILE.wall;
  for (let spent = 0; ; spent++) {
    const cells = [...reach(size, world.robot, canStep).values()].map(({ cell }) => cell);
    const rocks = cells.filter((cell) => tileAt(world, cell) === TILE.rock).length;
    const traps = cells.filter(isOpenTrap);
    if (rocks === rocksLeft(world)) return false;
    if (rocks <= spent || traps.length === 0) return true;
    for (const trap of traps) filled.add(indexOfCell(size, trap));
  }
}
