import { isWatchKey, readRoomKey } from '@oscurilandia/protocol';
import { effect, signal } from '@preact/signals';
import { remembered } from './remembered.ts';
import { siteUrl } from './site.ts';

/** `joinCode` is what a big screen offers its audience. A watch key alone never gives it. */
export type RoomRoute = { key: string; joinCode?: string };

/** For a stream or a projector: takes the code off the page and out of the address bar. */
export const hidesCode = remembered('hides-code', false, 'tab');
const lastRoom = remembered<RoomRoute | null>('room', null, 'tab');

/** Null is the home page. */
export const route = signal(routeInAddressBar());

export function goTo(next: RoomRoute | null): void {
  history.pushState(null, '', addressOf(next));
  route.value = next;
}

export function bigScreenUrl(watchKey: string, code: string): string {
  return new URL(`w/${watchKey}#${code}`, siteUrl).href;
}

function routeInAddressBar(): RoomRoute | null {
  const [kind, typed = ''] = location.pathname.slice(siteUrl.pathname.length).split('/');
  if (!kind) return null;
  const key = readRoomKey(typed);
  const joinCode = readRoomKey(location.hash);
  if (joinCode && isWatchKey(key)) return { key, joinCode };
  return key === '' || key === lastRoom.peek()?.key ? lastRoom.peek() : { key };
}

function addressOf(room: RoomRoute | null): URL {
  if (!room) return siteUrl;
  return new URL(isWatchKey(room.key) ? `w/${room.key}` : `r/${hidesCode.value ? '' : room.key}`, siteUrl);
}

addEventListener('popstate', () => {
  route.value = routeInAddressBar();
});

effect(() => {
  if (route.value) lastRoom.value = route.value;
  history.replaceState(null, '', addressOf(route.value));
});
