import { remembered } from '../browser/remembered.ts';

const PATTERNS = { hit: [35], big: [50, 40, 110] };

export const buzzes = remembered('buzzes', true);

/** Only some phones can. */
export function buzz(kind: keyof typeof PATTERNS = 'hit'): void {
  if (buzzes.peek()) navigator.vibrate?.(PATTERNS[kind]);
}
