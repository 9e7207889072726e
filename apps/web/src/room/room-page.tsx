import { isWatchKey } from '@oscurilandia/protocol';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { enteredRooms, forgetRoom, rememberRoom } from '../app/identity.ts';
import { remembered } from '../app/remembered.ts';
import { goTo } from '../app/route.ts';
import { finishArrival } from './arrival.ts';
import { Door, Waiting } from './door.tsx';
import { Inside } from './inside.tsx';
import { Session } from './session.ts';
import { keepUp } from './upkeep.ts';

/** So that a reload leaves a spectator watching. */
const watchedRoom = remembered('watched', '', 'tab');

/** From the link to a place in the room, and back to the door if the room turns this person away. */
export function RoomPage({ roomKey }: { roomKey: string }): VNode {
  const [entry, setEntry] = useState(() => {
    const watch = isWatchKey(roomKey) || watchedRoom.peek() === roomKey;
    return watch || enteredRooms.peek().includes(roomKey) ? { watch } : undefined;
  });
  const [session, setSession] = useState<Session>();

  useLayoutEffect(() => {
    if (!entry) return undefined;
    const opened = new Session(roomKey, entry.watch);
    watchedRoom.value = entry.watch ? roomKey : '';
    setSession(opened);
    const stopUpkeep = keepUp(opened);
    const stopFollowing = opened.status.subscribe((status) => {
      if (status.is === 'online') void finishArrival(roomKey, opened);
      if (status.is !== 'refused') return;
      if (status.reason === 'left' || status.reason === 'room-not-found') forgetRoom(roomKey);
      if (status.reason === 'left') goTo(null);
    });
    return () => {
      stopFollowing();
      stopUpkeep();
      opened.close();
    };
  }, [entry]);

  const enter = (watch: boolean): void => {
    if (!watch) rememberRoom(roomKey);
    setEntry({ watch });
  };
  if (!entry) return <Door roomKey={roomKey} onEnter={enter} />;
  const status = session?.status.value;
  const state = session?.state.value;
  if (status?.is === 'refused') return <Door roomKey={roomKey} refusal={status.reason} onEnter={enter} />;
  if (!session || !state) return <Waiting />;
  return <Inside session={session} state={state} onTakeSeat={() => enter(false)} />;
}
