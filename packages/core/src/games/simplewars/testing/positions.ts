import fc from 'fast-check';
import { cellAtIndex } from '../../../grid/cell.ts';
import { Random } from '../../../random.ts';
import { simplewars } from '../game.ts';
import { formatCell, parseMove } from '../notation.ts';

export const cell = (name) => parseMove(`${name}${name}`).from;
export const at = (now, seed = 'test') => ({ now, random: new Random(seed) });
export const move = (typed, extra = {}) => ({ type: 'move', ...parseMove(typed), ...extra });

/** `ana`'s soldiers and `bo`'s zombies, written as `a0 c2:1`: a cell, and its hit points if they are not 3. */
export function position(soldiers, zombies = '') {
  const army = (text, owner, kind) =>
    text
      .split(' ')
      .filter(Boolean)
      .map((word) => word.split(':'))
      .map(([name, hp = 3]) => ({ kind, owner, hp: Number(hp), ...cell(name) }));
  const pieces = [...army(soldiers, 'ana', 'Soldier'), ...army(zombies, 'bo', 'MageSoldier')];
  return pieces.map((piece, id) => ({ id, ...piece }));
}

export const written = (pieces) => pieces.map((piece) => `${formatCell(piece)}:${piece.hp}`).join(' ');

export function start({ sides = ['any', 'any'], turnSeconds = 0, earlierMatches = 0, seed = 'test' } = {}) {
  const players = ['ana', 'bo'].map((id, seat) => ({ id, loadout: { side: sides[seat] } }));
  return simplewars.start({ players, options: { turnSeconds }, earlierMatches }, at(0, seed));
}

/** A match in that position, with `ana` to move. */
export function matchAt(soldiers, zombies, { turnSeconds = 0, ...state } = {}) {
  return simplewars.restore({ ...start().save(), pieces: position(soldiers, zombies), ...state }, { turnSeconds });
}

/** Two to six pieces in one 5×5 patch, often at an edge, so that they block and hit each other. */
export const crowdedPositions = fc
  .tuple(
    fc.constantFrom(0, 2, 5),
    fc.constantFrom(0, 5, 10),
    fc.uniqueArray(fc.record({ place: fc.nat(24), hp: fc.integer({ min: 1, max: 3 }) }), {
      minLength: 2,
      maxLength: 6,
      selector: ({ place }) => place,
    }),
  )
  .map(([top, left, pieces]) =>
    pieces.map(({ place, hp }, id) => {
      const { row, column } = cellAtIndex({ rows: 5, columns: 5 }, place);
      const army = id % 2 === 0 ? { kind: 'Soldier', owner: 'ana' } : { kind: 'MageSoldier', owner: 'bo' };
      return { id, ...army, hp, row: top + row, column: left + column };
    }),
  );
