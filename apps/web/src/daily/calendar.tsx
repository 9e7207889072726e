import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { plazaPath } from '../games/eggs/modes/puzzle/plaza-path.ts';
import { type Day, dayAfter, isDay } from '../shell/days.ts';
import { type Attempt, attempts, today } from '../shell/diary.ts';
import { Button } from '../ui/button.tsx';
import { DialogButton } from '../ui/dialog-button.tsx';
import { wordDay, wordSeed } from './dates.ts';
import './calendar.css';

const A_MONDAY = '2024-01-01';
const LONGEST_MONTH = 31;
const OTHERS_SHOWN = 30;

const firstOfMonth = (day: Day): Day => `${day.slice(0, 8)}01`;

export function CalendarButton(): VNode {
  return (
    <DialogButton title={t`Past plazas`} icon="grid">
      <Calendar />
    </DialogButton>
  );
}

function Calendar(): VNode {
  const [first, setFirst] = useState(firstOfMonth(today.value));
  const tried = new Map(attempts.value.map((attempt) => [attempt.seed, attempt]));
  const days = Array.from({ length: LONGEST_MONTH }, (_, day) => dayAfter(first, day));
  const next = firstOfMonth(dayAfter(first, LONGEST_MONTH));
  const others = attempts.value.filter(({ seed }) => !isDay(seed)).slice(0, OTHERS_SHOWN);
  return (
    <>
      <div class="calendar-month">
        <Button
          size="small"
          icon="previous"
          label={t`Earlier month`}
          onClick={() => setFirst(firstOfMonth(dayAfter(first, -1)))}
        />
        <h3 aria-live="polite">{wordDay(first, { month: 'long', year: 'numeric' })}</h3>
        <Button
          size="small"
          icon="next"
          label={t`Later month`}
          disabled={next > dayAfter(today.value, 1)}
          onClick={() => setFirst(next)}
        />
      </div>
      <div class="calendar" style={{ '--first-column': new Date(first).getUTCDay() || 7 }}>
        {Array.from({ length: 7 }, (_, day) => (
          <small key={day} aria-hidden="true">
            {wordDay(dayAfter(A_MONDAY, day), { weekday: 'narrow' })}
          </small>
        ))}
        {days
          .filter((day) => day < next)
          .map((day) => (
            <CalendarDay key={day} day={day} attempt={tried.get(day)} />
          ))}
      </div>
      {others.length > 0 && (
        <ul class="calendar-others">
          {others.map(({ seed, score }) => (
            <li key={seed}>
              <a href={plazaPath(seed)} translate={false}>
                {seed}
              </a>
              <strong>{score?.points ?? '…'}</strong>
            </li>
          ))}
        </ul>
      )}
      <a class="calendar-carry" href="carry">{t`Take your progress to another device`}</a>
    </>
  );
}

function CalendarDay({ day, attempt }: { day: Day; attempt: Attempt | undefined }): VNode {
  const number = Number(day.slice(8));
  if (day > today.value && !attempt) return <span aria-hidden="true">{number}</span>;
  const date = wordSeed(day);
  const points = attempt?.score?.points;
  const label = points !== undefined ? t`${date}: you made ${points}` : attempt ? t`${date}: unfinished` : date;
  return (
    <a
      href={plazaPath(day)}
      aria-label={label}
      aria-current={day === today.value ? 'date' : undefined}
      data-played={points !== undefined || undefined}
    >
      {number} <strong>{points ?? (attempt && '…')}</strong>
    </a>
  );
}
