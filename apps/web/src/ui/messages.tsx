import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { clearSpot } from './clear-spot.ts';
import './messages.css';

const TOAST_MS = 2600;
const LOOK_AGAIN_MS = 300;
/** Controls, boards, players' rows, and word of a lost line. */
const KEPT_IN_VIEW =
  'button, a, input, select, textarea, summary, [contenteditable], [role=grid], li, [data-link=offline]';
/** The clock and the hints are covered only if nowhere is free, and a board's letters after them. */
const BEST_KEPT_IN_VIEW = '[data-area=status], [data-area=side], [data-area=board], .board canvas';
const ANNOUNCEMENTS_KEPT = 5;

interface Message {
  id: number;
  text: string;
}

const currentToast = signal<Message | undefined>(undefined);
const announcements = signal<Message[]>([]);
let lastId = 0;

/** Shows a line for a moment, in place of the one before, and reads it out. */
export function toast(text: string): void {
  const message = { id: ++lastId, text };
  currentToast.value = message;
  setTimeout(
    () => {
      if (currentToast.value === message) currentToast.value = undefined;
    },
    TOAST_MS + text.length * 20,
  );
}

/** For screen readers only, and politely. */
export function announce(text: string): void {
  announcements.value = [...announcements.peek(), { id: ++lastId, text }].slice(-ANNOUNCEMENTS_KEPT);
}

export function Toast(): VNode {
  const message = currentToast.value;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!message) return undefined;
    const place = (): void => void (box.current && keepClear(box.current));
    place();
    // What a toast tells of, such as a new button, may be drawn a moment after it.
    const timer = setInterval(place, LOOK_AGAIN_MS);
    return () => clearInterval(timer);
  }, [message]);
  return (
    <div ref={box} class="toast" role="status">
      {message && <p key={message.id}>{message.text}</p>}
    </div>
  );
}

function keepClear(box: HTMLElement): void {
  const boxesOf = (selector: string): DOMRect[] =>
    [...(box.closest('dialog') ?? document).querySelectorAll(selector)].map((one) => one.getBoundingClientRect());
  // A phone's keyboard takes its part of the screen.
  const { offsetLeft = 0, offsetTop = 0, width = innerWidth, height = innerHeight } = visualViewport ?? {};
  const { left, top } = clearSpot(
    box.getBoundingClientRect(),
    { left: offsetLeft, top: offsetTop, width, height },
    boxesOf(KEPT_IN_VIEW),
    boxesOf(BEST_KEPT_IN_VIEW),
  );
  Object.assign(box.style, { left: `${left}px`, top: `${top}px` });
}

export function Announcements(): VNode {
  return (
    <div class="unseen" role="log" aria-live="polite">
      {announcements.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
