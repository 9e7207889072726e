import { isWatchKey, readRoomKey } from '@oscurilandia/protocol';
import { batch, effect, signal } from '@preact/signals';
import { remembered } from './remembered.ts';
import { siteUrl } from './site.ts';

export interface RoomRoute {
  key: string;
  /** What a big screen offers its audience: a watch key never gives it. */
  joinCode?: string;
  /** A match's number. */
  replay?: number;
  /** The secret of a link that hands over a seat. */
  claim?: string;
}

/** A game's own page, such as a Karel map. It lies after the `#`, so the server never sees it. */
export type GameLink = { game: string; query: URLSearchParams };

/** For a stream or a projector: takes the code off the page and out of the address bar. */
export const hidesCode = remembered('hides-code', false, 'tab');
const lastRoom = remembered<RoomRoute | null>('room', null, 'tab', { key: '' });

/** Null is the home page. */
export const route = signal(routeInAddressBar());

/** Shown in place of the home page. */
export const gameLink = signal(gameLinkInAddressBar());

/** At `/daily` or `/p/SEED`, which are a page of their own. */
export const plazaLink = plazaInAddressBar();

/** At `/carry`, which takes what this browser keeps to another. */
export const isCarryPage = /^carry$/i.test(pathInAddressBar()[0] ?? '');

/** At `/march`, which reads the rest of its address itself. */
export const isMarchPage = /^march$/i.test(pathInAddressBar()[0] ?? '');

export function goTo(next: RoomRoute | null): void {
  history.pushState(history.state, '', addressOf(next));
  batch(() => {
    gameLink.value = null;
    route.value = next;
  });
}

export function bigScreenUrl(watchKey: string, code: string | undefined): string {
  return new URL(code ? `w/${watchKey}#${code}` : `w/${watchKey}`, siteUrl).href;
}

/** After the `#`, the secret reaches no server's or proxy's log. */
export function claimPath(code: string, claim: string): string {
  return `r/${code}#seat=${claim}`;
}

export function replayPath(watchKey: string, match: number): string {
  return `w/${watchKey}/replay/${match}`;
}

export function gameLinkPath({ game, query }: GameLink): string {
  return `#${game}?${query}`;
}

function gameLinkInAddressBar(): GameLink | null {
  const [, game, query] = /^#(\w+)\?(.*)/.exec(location.hash) ?? [];
  return game ? { game, query: new URLSearchParams(query) } : null;
}

function pathInAddressBar(): string[] {
  return location.pathname.slice(siteUrl.pathname.length).split('/');
}

function plazaInAddressBar(): { typedSeed?: string } | null {
  const [kind = '', seed] = pathInAddressBar();
  if (/^daily$/i.test(kind)) return {};
  if (!/^p$/i.test(kind) || !seed) return null;
  return { typedSeed: seed };
}

function routeInAddressBar(): RoomRoute | null {
  const [kind = '', typed = '', part, match = ''] = pathInAddressBar();
  if (!/^[rw]$/i.test(kind)) return null;
  const key = readRoomKey(typed);
  if (part === 'replay') return { key, replay: Number.parseInt(match, 10) || 1 };
  const [, claim] = /^#seat=(\w+)/.exec(location.hash) ?? [];
  if (claim) return { key, claim };
  const joinCode = readRoomKey(location.hash);
  if (joinCode && isWatchKey(key)) return { key, joinCode };
  return key === '' || key === lastRoom.peek()?.key ? lastRoom.peek() : { key };
}

function addressOf(room: RoomRoute | null): URL {
  if (!room) return siteUrl;
  if (room.replay) return new URL(replayPath(room.key, room.replay), siteUrl);
  return new URL(isWatchKey(room.key) ? `w/${room.key}` : `r/${hidesCode.value ? '' : room.key}`, siteUrl);
}

addEventListener('popstate', () => {
  batch(() => {
    gameLink.value = gameLinkInAddressBar();
    route.value = routeInAddressBar();
  });
});

effect(() => {
  if (isCarryPage || isMarchPage || plazaLink) return;
  if (route.value && !route.value.replay) lastRoom.value = route.value;
  if (route.value || !gameLink.value) history.replaceState(history.state, '', addressOf(route.value));
});
