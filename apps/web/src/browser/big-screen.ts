import type { PlayerId } from '@oscurilandia/core';
import { isWatchKey } from '@oscurilandia/protocol';
import { computed, effect, signal } from '@preact/signals';
import { route } from './route.ts';

const wideWindow = matchMedia('(min-width: 900px) and (min-height: 500px) and (orientation: landscape)');
const isWide = signal(wideWindow.matches);
wideWindow.addEventListener('change', ({ matches }) => {
  isWide.value = matches;
});

/** A watch link in a wide window is the show that a whole room looks at. Style sheets see `:root.big-screen`. */
export const isBigScreen = computed(() => isWide.value && isWatchKey(route.value?.key ?? ''));

effect(() => void document.documentElement.classList.toggle('big-screen', isBigScreen.value));

/** The seat that this browser holds in the room, for which its big screen may run the room. */
export const screenSeat = signal<PlayerId | null>(null);
