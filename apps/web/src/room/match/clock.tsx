import type { Ms } from '@oscurilandia/core';
import type { VNode } from 'preact';
import { minutesAndSeconds, translated } from '../../language/language.ts';
import { usePolled } from '../../ui/use-polled.ts';
import './clock.css';

const URGENT_SECONDS = 10;

const t = translated({ en: { left: 'Time left' }, es: { left: 'Tiempo restante' } });

/** Whole seconds until a moment of match time, and 0 after it. */
export function useSecondsUntil(at: Ms, now: () => Ms): number {
  return usePolled(() => Math.max(0, Math.ceil((at - now()) / 1000)));
}

export function Clock({ endsAt, now }: { endsAt: Ms; now(): Ms }): VNode {
  const seconds = useSecondsUntil(endsAt, now);
  return (
    <p class="clock" role="timer" aria-label={t().left} data-urgent={seconds <= URGENT_SECONDS || undefined}>
      {minutesAndSeconds(seconds)}
    </p>
  );
}
