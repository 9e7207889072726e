import { type Signal, signal } from '@preact/signals';

/** A signal that outlives a reload: for the browser, or for this tab alone. */
export function remembered<Value>(name: string, initial: Value, scope: 'browser' | 'tab' = 'browser'): Signal<Value> {
  const key = `oscurilandia.${name}`;
  const storage = (): Storage => (scope === 'tab' ? sessionStorage : localStorage);
  const saved = unlessBlocked(() => JSON.parse(storage().getItem(key) ?? 'null') as Value | null);
  const value = signal(saved ?? initial);
  value.subscribe((next) => unlessBlocked(() => storage().setItem(key, JSON.stringify(next))));
  return value;
}

/** A browser that blocks storage can still play, for as long as the page stays open. */
function unlessBlocked<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
