import { useEffect, useReducer, useRef } from 'preact/hooks';

const POLL_MS = 50;

/** A value that changes with time, such as the seconds on a clock. The component renders again only when it does. */
export function usePolled<Value extends string | number | boolean | null>(read: () => Value): Value {
  const [, render] = useReducer<number, void>((count) => count + 1, 0);
  const latest = useRef({ read, value: read() });
  latest.current = { read, value: read() };
  useEffect(() => {
    const timer = setInterval(() => latest.current.read() !== latest.current.value && render(), POLL_MS);
    return () => clearInterval(timer);
  }, []);
  return latest.current.value;
}
