import { useLayoutEffect } from 'preact/hooks';

/** For a screen with a board: the page keeps to the window while it is shown. */
export function useWholeWindow(): void {
  useLayoutEffect(() => {
    document.documentElement.classList.add('in-match');
    return () => document.documentElement.classList.remove('in-match');
  }, []);
}
