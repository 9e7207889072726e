import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import './messages.css';

const TOAST_MS = 2600;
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
  return (
    <div class="toast" role="status">
      {message && <p key={message.id}>{message.text}</p>}
    </div>
  );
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
