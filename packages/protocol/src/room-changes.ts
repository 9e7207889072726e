import type { PlayerView, RoomView } from '@oscurilandia/core/room';
import type { Changes } from './messages.ts';

type RoomChanges = Pick<Changes, 'room' | 'players'>;

export function diffRoom(before: RoomView, after: RoomView): RoomChanges {
  const hasSameSeats =
    before.players.length === after.players.length &&
    before.players.every((player, index) => canBecome(player, after.players[index]));
  const room = changedFields(before, hasSameSeats ? { ...after, players: before.players } : after);
  const players = after.players.flatMap((player, index) => {
    const fields = hasSameSeats && changedFields(before.players[index] ?? player, player);
    return fields ? [{ id: player.id, ...fields }] : [];
  });
  return { ...(room && { room }), ...(players.length > 0 && { players }) };
}

export function patchRoom<Room extends RoomView>(before: Room, { room, players }: RoomChanges): Room {
  const patched = { ...before, ...room };
  if (!players) return patched;
  const changes = new Map(players.map((change) => [change.id, change]));
  return { ...patched, players: patched.players.map((player) => ({ ...player, ...changes.get(player.id) })) };
}

/** A patch can set a field, but not take one away. */
function canBecome(before: PlayerView, after: PlayerView | undefined): boolean {
  if (before.id !== after?.id) return false;
  let key: keyof PlayerView;
  for (key in before) if (after[key] === undefined && before[key] !== undefined) return false;
  return true;
}

function changedFields<Fields extends object>(before: Fields, after: Fields): Partial<Fields> | undefined {
  let changed: Partial<Fields> | undefined;
  for (const key in after) {
    if (before[key] === after[key] || JSON.stringify(before[key]) === JSON.stringify(after[key])) continue;
    changed = { ...changed, [key]: after[key] };
  }
  return changed;
}
