import { type PlayerId, type Refused, refuse } from '../game.ts';
import { cleanName } from './names.ts';
import type { Seat } from './seat.ts';
import type { Seating } from './seating.ts';
import { MAX_REAL_NAME_LENGTH, type RoomRefusal, type RoomView } from './vocabulary.ts';

/** The names that a teacher marks by. They are no part of a `RoomView`, which everyone is sent. */
export interface RealNames {
  /** Who may see them all: the teacher, while they are the host. Anyone else sees only their own. */
  reader: PlayerId | null;
  names: ReadonlyMap<PlayerId, string>;
}

export function realNamesIn({ state: { seats, host, teacher } }: Seating): RealNames {
  const names = new Map<PlayerId, string>();
  for (const { id, realName } of seats) if (realName) names.set(id, realName);
  return { reader: host === teacher && names.size > 0 ? host : null, names };
}

/** The room as this seat may see it. For someone who may see no name, it is the same object. */
export function withRealNames<View extends RoomView>(
  view: View,
  { reader, names }: RealNames,
  seat: PlayerId | null,
): View {
  if (seat === null || (seat !== reader && !names.has(seat))) return view;
  const named = <Person extends { id: PlayerId }>(person: Person): Person => {
    const realName = (seat === reader || seat === person.id) && names.get(person.id);
    return realName ? { ...person, realName } : person;
  };
  const former = seat === reader && { removed: view.removed.map(named), departed: view.departed.map(named) };
  return { ...view, players: view.players.map(named), ...former };
}

/** A blank takes it away. */
export function setRealName(seat: Seat, typed: string): Refused<RoomRefusal> | undefined {
  if (!isRealName(typed)) return refuse('bad-name');
  seat.realName = cleanName(typed, MAX_REAL_NAME_LENGTH);
  return undefined;
}

export function isRealName(typed: string): boolean {
  return typed.trim() === '' || cleanName(typed, MAX_REAL_NAME_LENGTH) !== undefined;
}

/** Whether holding this seat would show the sender a name that is not theirs to see. */
export function hidesRealNameFrom(seating: Seating, seat: Seat, sender: Seat): boolean {
  const { teacher } = seating.state;
  if (seat === sender || sender.id === teacher) return false;
  return seat.id === teacher ? seating.hasRealNames : seat.realName !== undefined;
}
