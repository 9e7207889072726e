import { computed, signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';

/** Calm, tight, and the last moments. */
export type Tension = 0 | 1 | 2;

const reasons = signal<{ level: Tension }[]>([]);

export const tension = computed(() => Math.max(0, ...reasons.value.map(({ level }) => level)) as Tension);

/** Keeps the match's music at least this tight, for as long as the component is shown. */
export function useTension(level: Tension): void {
  useEffect(() => {
    const reason = { level };
    reasons.value = [...reasons.peek(), reason];
    return () => {
      reasons.value = reasons.peek().filter((other) => other !== reason);
    };
  }, [level]);
}
