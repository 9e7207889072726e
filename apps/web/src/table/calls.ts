import type { Ms } from '@oscurilandia/core';
import { signal } from '@preact/signals';
import type { Person } from '../ui/player.tsx';

const PRIORITIES = ['aside', 'news', 'urgent'] as const;
const SHOWN_MS: Ms = 2800;
/** A line stays at least this long, unless a more pressing one comes. */
const READ_MS: Ms = 1600;

interface Call {
  id: number;
  text: string;
  priority: (typeof PRIORITIES)[number];
  about: Person | undefined;
}

export const currentCall = signal<Call | undefined>(undefined);
/** Only one waits, so that nothing is called long after it happened. */
let waiting: Call | undefined;
let isBeingRead = false;
let timer: ReturnType<typeof setTimeout> | undefined;
let lastId = 0;

/** Calls the play: a few words, shown one line at a time and never over the board. */
export function call(text: string, priority: Call['priority'] = 'news', about?: Person): void {
  const next = { id: ++lastId, text, priority, about };
  const current = currentCall.peek();
  if (!current || !isBeingRead || weightOf(next) > weightOf(current)) show(next);
  else if (!waiting || weightOf(next) >= weightOf(waiting)) waiting = next;
}

/** Takes back a line that is no longer true. */
export function withdrawCall(text: string): void {
  if (waiting?.text === text) waiting = undefined;
  if (currentCall.peek()?.text === text) currentCall.value = undefined;
}

function weightOf({ priority }: Call): number {
  return PRIORITIES.indexOf(priority);
}

function show(next: Call): void {
  clearTimeout(timer);
  currentCall.value = next;
  waiting = undefined;
  isBeingRead = true;
  timer = setTimeout(() => {
    isBeingRead = false;
    if (waiting) return show(waiting);
    timer = setTimeout(() => {
      currentCall.value = undefined;
    }, SHOWN_MS - READ_MS);
  }, READ_MS);
}
