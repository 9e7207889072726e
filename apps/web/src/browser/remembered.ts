import { type Signal, signal } from '@preact/signals';
import { inShape } from './shape.ts';

/**
 * - `browser`: one value, which every tab follows, so that none writes a stale one over it.
 * - `preference`: a new tab starts from the latest choice, and then keeps its own.
 * - `tab`: for this tab alone.
 */
type Scope = 'browser' | 'preference' | 'tab';
type Shelf = Pick<Storage, 'getItem' | 'setItem'>;

/** Safari refuses a page that rewrites its history much more often. */
const HISTORY_WRITE_MS = 500;

/** True where site data is blocked. What is remembered then outlives a reload, but not the tab. */
export const isForgetful = unlessRefused(() => localStorage.length >= 0) !== true;

const inHistory = historyShelf();
const known = new Map<string, { value: Signal<unknown>; follow(): void }>();

/** A signal that outlives a reload. The same name gives the same signal. What is stored in another shape is ignored. */
export function remembered<Value>(
  name: string,
  initial: Value,
  scope: Scope = 'browser',
  shape: unknown = initial,
): Signal<Value> {
  const key = `oscurilandia.${name}`;
  const earlier = known.get(key);
  if (earlier) return earlier.value as Signal<Value>;

  const shelf = isForgetful ? inHistory : scope === 'tab' ? sessionStorage : localStorage;
  const read = (text: string | null): Value | undefined =>
    unlessRefused(() => (inShape(JSON.parse(text ?? ''), shape) as Value) ?? undefined);
  let stored = shelf.getItem(key);
  const value = signal(read(stored) ?? initial);
  value.subscribe((next) => {
    if (JSON.stringify(next) === stored) return;
    stored = JSON.stringify(next);
    unlessRefused(() => shelf.setItem(key, JSON.stringify(next)));
  });
  const follow = (): void => {
    const text = shelf.getItem(key);
    if (scope !== 'browser' || text === null || text === stored) return;
    stored = text;
    value.value = read(text) ?? value.peek();
  };
  known.set(key, { value, follow });
  return value;
}

addEventListener('storage', ({ key }) => known.get(key ?? '')?.follow());
// A tab that was frozen has heard nothing.
document.addEventListener('visibilitychange', () => {
  for (const { follow } of known.values()) follow();
});

function historyShelf(): Shelf {
  const items: Record<string, string> = { ...history.state };
  let isDue = false;
  const write = (): void => {
    isDue = false;
    history.replaceState(items, '');
  };
  return {
    getItem: (key) => items[key] ?? null,
    setItem(key, text) {
      items[key] = text;
      if (!isDue) setTimeout(write, HISTORY_WRITE_MS);
      isDue = true;
    },
  };
}

/** Storage may be blocked or full, or hold something that is not JSON. */
function unlessRefused<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
