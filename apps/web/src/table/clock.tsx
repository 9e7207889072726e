import { t } from '@lingui/core/macro';
import type { Ms } from '@oscurilandia/core';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { minutesAndSeconds } from '../language/language.ts';
import { useTension } from '../sound/tension.ts';
import { usePolled } from '../ui/use-polled.ts';
import { call, withdrawCall } from './calls.ts';
import './clock.css';

const TIGHT_SECONDS = 30;
const URGENT_SECONDS = 10;

/** Whole seconds until a moment of match time, and 0 after it. */
export function useSecondsUntil(at: Ms, now: () => Ms): number {
  return usePolled(() => Math.max(0, Math.ceil((at - now()) / 1000)));
}

/** It also tightens the music, and has the last ten seconds called. */
export function Clock({ endsAt, now }: { endsAt: Ms; now(): Ms }): VNode {
  const seconds = useSecondsUntil(endsAt, now);
  const isUrgent = seconds <= URGENT_SECONDS;
  useTension(isUrgent ? 2 : seconds <= TIGHT_SECONDS ? 1 : 0);
  // A clock that starts with less has no last ten seconds to call.
  const wasUrgent = useRef(isUrgent);
  useEffect(() => {
    if (!wasUrgent.current && seconds === URGENT_SECONDS) call(t`Ten seconds left!`, 'urgent');
    wasUrgent.current = isUrgent;
    return () => withdrawCall(t`Ten seconds left!`);
  }, [isUrgent]);
  return (
    <p class="clock" role="timer" aria-label={t`Time left`} data-urgent={isUrgent || undefined}>
      {minutesAndSeconds(seconds)}
    </p>
  );
}
