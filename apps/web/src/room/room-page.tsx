import type { Ms } from '@oscurilandia/core';
import { IDLE_MS } from '@oscurilandia/core/room';
import { type Handshake, isWatchKey, type State } from '@oscurilandia/protocol';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { remembered } from '../browser/remembered.ts';
import { goTo, route } from '../browser/route.ts';
import { enteredRooms, forgetRoom, rememberRoom } from '../shell/identity.ts';
import { forgetVisit, visitTo } from '../shell/visits.ts';
import { followVisit } from './arrival.ts';
import { ClaimDoor, Door, Waiting } from './door.tsx';
import { Inside } from './inside.tsx';
import { Session } from './session.ts';
import { keepUp } from './upkeep.ts';

/** So that a reload leaves a spectator watching. */
const watchedRoom = remembered('watched', '', 'tab');

/** How often someone who was removed asks whether the host has let them back in. */
const KNOCK_MS: Ms = 4000;

type Entry = Pick<Handshake, 'watch' | 'claim' | 'seat'>;

/** From the link to a place in the room, and back to the door if the room turns this person away. */
export function RoomPage({ roomKey }: { roomKey: string }): VNode {
  const claim = route.value?.claim;
  const [entry, setEntry] = useState((): Entry | undefined => {
    const watch = isWatchKey(roomKey) || watchedRoom.peek() === roomKey;
    return !claim && (watch || enteredRooms.peek().includes(roomKey))
      ? { watch, seat: visitTo(roomKey)?.seat }
      : undefined;
  });
  const [session, setSession] = useState<Session>();

  useLayoutEffect(() => {
    if (!entry) return undefined;
    const opened = new Session({ room: roomKey, ...entry });
    watchedRoom.value = entry.watch ? roomKey : '';
    setSession(opened);
    let knock: ReturnType<typeof setTimeout> | undefined;
    const stopUpkeep = keepUp(opened);
    const stopVisit = followVisit(roomKey, opened, Boolean(entry.claim));
    const stopFollowing = opened.status.subscribe((status) => {
      if (status.is === 'online' && !entry.watch) rememberRoom(roomKey);
      if (status.is !== 'refused') return;
      if (status.reason === 'removed') knock = setTimeout(() => opened.knockAgain(), KNOCK_MS);
      if (['left', 'moved', 'room-not-found'].includes(status.reason)) {
        forgetRoom(roomKey);
        forgetVisit(roomKey);
      }
      if (status.reason === 'left') goTo(null);
    });
    return () => {
      clearTimeout(knock);
      stopFollowing();
      stopVisit();
      stopUpkeep();
      opened.close();
    };
  }, [entry]);

  const enter = (watch: boolean): void => {
    if (!watch) rememberRoom(roomKey);
    setEntry({ watch });
  };
  if (claim) {
    const takeSeat = (): void => {
      route.value = { key: roomKey };
      setSession(undefined);
      setEntry({ claim });
    };
    return <ClaimDoor hasSeat={visitTo(roomKey) !== undefined} onTakeSeat={takeSeat} />;
  }
  if (!entry) return <Door roomKey={roomKey} onEnter={enter} />;
  const status = session?.status.value;
  const state = session?.state.value;
  if (status?.is === 'refused') {
    return <Door roomKey={roomKey} refusal={status.reason} onEnter={enter} onStartOver={() => setEntry(undefined)} />;
  }
  if (!session || !state) return <Waiting />;
  return <Inside session={session} state={withoutStaleResult(state)} onTakeSeat={() => enter(false)} />;
}

/** A room that has lain idle opens on its lobby, and not on the last podium. */
function withoutStaleResult(state: State): State {
  const { result, idleSince } = state;
  // A match that timed out ended a little after the last move.
  const isStale = result !== null && idleSince !== null && result.endedAt < idleSince + IDLE_MS;
  return isStale ? { ...state, phase: 'lobby', view: null, result: null } : state;
}
