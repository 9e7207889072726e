import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { plazaPath } from '../games/eggs/modes/puzzle/plaza-path.ts';
import { dayAfter } from '../shell/days.ts';
import { daysPlayed, streak, today } from '../shell/diary.ts';

export function Streak(): VNode | null {
  const days = streak.value;
  if (days === 0) return null;
  return <p class="tag daily-streak">{t`${plural({ days }, { one: '# day', other: '# days' })} in a row`}</p>;
}

/** For whoever missed yesterday, or flew over it. */
export function StreakRescue({ seed }: { seed: string | undefined }): VNode | null {
  const yesterday = dayAfter(today.value, -1);
  const isAtStake = !daysPlayed.value.has(yesterday) && daysPlayed.value.has(dayAfter(yesterday, -1));
  if (!isAtStake || seed === yesterday) return null;
  return <a href={`${plazaPath(yesterday)}#play`}>{t`Play yesterday’s plaza to keep your streak`}</a>;
}
