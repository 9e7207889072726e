import type { Follower, RoomStore, StoredEntry } from '../../../apps/server/src/store/store.ts';

export const CODE = 'CDFHJK';
export const WATCH_KEY = 'MNPRTVWXY34679CD';

export function createRoom(store: RoomStore, code = CODE, watchKey = WATCH_KEY) {
  return store.create({ code, watchKey }, 'empty', 1000);
}

export async function follow(store: RoomStore, code = CODE) {
  const heard = { entries: [] as StoredEntry[], losses: 0 };
  const follower: Follower = { receive: (entries) => heard.entries.push(...entries), lose: () => heard.losses++ };
  return Object.assign(heard, { unfollow: await store.follow(code, follower) });
}
