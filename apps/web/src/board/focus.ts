import type { RefObject } from 'preact';
import { useEffect } from 'preact/hooks';

/** The board that is being played on, if any. */
let home: HTMLElement | null = null;
let lastFocused: Element | null = null;

document.addEventListener('focusin', () => {
  lastFocused = document.activeElement;
});

/** For a control that is only a moment's detour from play. */
export function returnToBoard(): void {
  home?.focus({ preventScroll: true });
}

/** Takes the focus whenever `turn` changes, and takes it back from a control that has gone, such as Resume. */
export function useBoardFocus(grid: RefObject<HTMLElement | null>, turn: string | number | undefined): void {
  useEffect(() => {
    if (turn === undefined) return undefined;
    const element = grid.current;
    home = element;
    returnToBoard();
    return () => {
      if (home === element) home = null;
    };
  }, [turn]);
  useEffect(() => {
    if (document.activeElement === document.body && lastFocused?.isConnected === false) returnToBoard();
  });
}
