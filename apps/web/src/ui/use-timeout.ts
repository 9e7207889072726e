import { useEffect } from 'preact/hooks';

/** Calls `then` once, after `ms`, unless that is false. The wait starts again when it or any of `restartOn` changes. */
export function useTimeout(then: () => void, ms: number | false, restartOn: unknown[] = []): void {
  useEffect(() => {
    const timer = ms === false ? undefined : setTimeout(then, ms);
    return () => clearTimeout(timer);
  }, [ms, ...restartOn]);
}
