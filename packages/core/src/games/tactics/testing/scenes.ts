import * as v from 'valibot';
import { Random } from '../../../random.ts';
import { tactics } from '../index.ts';
import { makeItem } from '../item.ts';
import { canEquip, makeUnit, UNIT_KINDS } from '../unit.ts';

export const at = (now = 0) => ({ now, random: new Random('test') });
export const cell = (row, column) => ({ row, column });
export const eventsOf = (notices) => notices.map(({ event }) => event);
export const typesOf = (notices) => notices.map(({ event }) => event.type);

export const fieldOf = (...walls) => ({ rows: walls.length, columns: walls.length, walls });
export const openField = (size) => fieldOf(...Array(size).fill('.'.repeat(size)));

/** The figures of the rules' cases: power 10 and 50 hit points. */
export const item = (kind, chosen = {}) => makeItem(kind, { power: 10, ...chosen });

export function unit(owner, kind, [row, column], { items = [], ...rest } = {}) {
  return { ...makeUnit(kind, { hp: 50, items }), owner, row, column, moved: false, acted: false, ...rest };
}

/** A unit of whichever class can equip the item, holding it. */
export function wielder(owner, itemKind, place, rest = {}) {
  if (itemKind === 'none') return unit(owner, 'alpaca', place, rest);
  const kind = UNIT_KINDS.find((candidate) => canEquip(candidate, itemKind));
  return unit(owner, kind, place, { items: [item(itemKind)], ...rest });
}

/** Units are numbered in the order given. */
export function battleOf(units, field = openField(5)) {
  return { field, units: units.map((placed, id) => ({ ...placed, id })) };
}

/** A match between the players named by the letters of `seats`. */
export function start(seats, options = {}, loadout = {}, moment = at()) {
  const players = [...seats].map((id) => ({ id, loadout: v.parse(tactics.loadout, loadout) }));
  return tactics.start({ players, options: v.parse(tactics.options, options), earlierMatches: 0 }, moment);
}

/** A match at a set position, whose first round goes in seat order. */
export function matchAt(seats, units, options = {}) {
  const turn = { number: 1, round: 1, order: [...seats], player: seats[0] };
  return tactics.restore(
    { ...start(seats, options).save(), ...battleOf(units, openField(9)), turn },
    v.parse(tactics.options, options),
  );
}

/** Ends `count` turns, and says whose they were. */
export function endTurns(match, count, now = 0) {
  return Array.from({ length: count }, () => {
    const { turn } = match.view(null);
    match.play(turn, { type: 'endTurn' }, at(now));
    return turn;
  });
}
