import { plural, t } from '@lingui/core/macro';
import type { Ms } from '@oscurilandia/core';
import { LAST_WAVE, type LookoutsTypes, type LookoutsView, readRecord } from '@oscurilandia/core/games/eggs';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { clamp } from '../../../../art/motion.ts';
import { minutesAndSeconds } from '../../../../language/language.ts';
import { playSound } from '../../../../sound/sounds.ts';
import { Clock, useSecondsUntil } from '../../../../table/clock.tsx';
import type { Table } from '../../../../table/game-ui.ts';
import { useEvents } from '../../../../table/use-events.ts';
import { firstThrowAt } from '../../use-throwing.ts';
import './clock.css';

/** The clock runs only while a wave is open and nobody is alone. */
export function clockTime({ opensAt, endedAt, heldAt }: LookoutsView, now: Ms): Ms {
  return clamp(now, opensAt, Math.max(opensAt, heldAt ?? endedAt ?? Number.POSITIVE_INFINITY));
}

/** The room's one clock, with what it has just gained or lost. */
export function SharedClock({ table }: { table: Table<LookoutsTypes> }): VNode {
  const { view } = table;
  const [misses, setMisses] = useState(0);
  useEvents(table, (events) => {
    if (events.some((event) => Array.isArray(event) && !event[3])) setMisses((count) => count + 1);
  });
  const seconds = misses > 0 ? -view.missMs / 1000 : view.wave > 1 ? Math.round(view.gainedMs / 1000) : 0;
  return (
    <div class="shared-clock">
      <Clock endsAt={view.endsAt ?? 0} now={() => clockTime(view, table.now())} />
      {seconds !== 0 && (
        <span
          key={misses}
          class="shared-clock-change keeps-time"
          data-lost={seconds < 0 || undefined}
          aria-hidden="true"
        >
          {seconds < 0 ? `−${-seconds}` : `+${seconds}`}
        </span>
      )}
    </div>
  );
}

export function Countdown({ table }: { table: Table<LookoutsTypes> }): VNode | null {
  const seconds = useSecondsUntil(firstThrowAt(table.view), table.now);
  useEffect(() => {
    if (table.now() < table.view.opensAt) playSound(seconds > 0 ? 'tick' : 'go');
  }, [seconds]);
  return seconds === 0 ? null : (
    <p key={seconds} class="wave-countdown shout">
      {seconds}
    </p>
  );
}

export function wordRecord(record: number): string {
  const { cleared, spareSeconds } = readRecord(record);
  return cleared === LAST_WAVE
    ? t`Won with ${{ time: minutesAndSeconds(spareSeconds) }} to spare`
    : t`${cleared} of ${plural({ waves: LAST_WAVE }, { one: '# wave', other: '# waves' })}`;
}
