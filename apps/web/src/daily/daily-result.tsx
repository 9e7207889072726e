import { KINDS, WHOLE_PLAZA_POINTS } from '@oscurilandia/core/games/eggs';
import type { State } from '@oscurilandia/protocol';
import type { VNode } from 'preact';
import { linkForOthers } from '../browser/site.ts';
import { plazaPath } from '../games/eggs/modes/challenge.tsx';
import { VehiclePicture } from '../games/eggs/vehicle-card.tsx';
import { Replays } from '../shell/replays.tsx';
import { Button } from '../ui/button.tsx';
import { copyText } from '../ui/copy.ts';
import { DialogButton } from '../ui/dialog-button.tsx';
import { type Attempt, fleetLines, type Score, seedOfDay, streakOf } from './diary.ts';
import { t } from './texts.ts';

const PAST_SHOWN = 30;

interface DailyResultProps {
  attempt: Attempt;
  score: Score;
  attempts: Attempt[];
  /** Absent if the room has expired, and the review with it. */
  state: State | undefined;
  onAgain(): void;
}

export function DailyResult({ attempt: { seed, isDaily }, score, attempts, state, onAgain }: DailyResultProps): VNode {
  const streak = isDaily ? streakOf(attempts, new Date()) : 0;
  const points = t().points(score.points, WHOLE_PLAZA_POINTS);
  const remark = score.points === WHOLE_PLAZA_POINTS && t().perfect(score.eggsLeft);
  const lines = [`Oscurilandia · ${seed}`, points, remark, ...fleetLines(score), linkForOthers(plazaPath(seed))];
  const past = attempts.filter((other) => other.score && other.seed !== seed).slice(0, PAST_SHOWN);
  const result = state?.result;
  return (
    <main class="daily card stack">
      <p class="quiet" translate={false}>
        {seed}
      </p>
      <h2>{points}</h2>
      {remark && <p>{remark}</p>}
      <div class="daily-fleet" aria-hidden="true">
        {KINDS.map((kind) => (
          <p key={kind}>
            {Array.from({ length: score.vehicles[kind][1] }, (_, index) => (
              <span key={index} data-escaped={index >= score.vehicles[kind][0] || undefined}>
                <VehiclePicture kind={kind} isDisabled={index < score.vehicles[kind][0]} />
              </span>
            ))}
          </p>
        ))}
      </div>
      {streak > 0 && <p class="tag">{t().streak(streak)}</p>}
      {result && result.match > 1 && <p>{t().practice(result.placings[0]?.score ?? 0)}</p>}
      <Button tone="primary" size="large" icon="copy" onClick={() => copyText(lines.filter(Boolean).join('\n'))}>
        {t().share}
      </Button>
      <div class="row">
        {state && result && (
          <DialogButton title={t().review} icon="eye" isWide>
            <Replays watchKey={state.watchKey} result={result} />
          </DialogButton>
        )}
        <Button size="small" icon="again" onClick={onAgain}>
          {t().again}
        </Button>
        {past.length > 0 && (
          <DialogButton title={t().past} icon="chart">
            <ul class="daily-past">
              {past.map((other) => (
                <li key={other.seed}>
                  <a href={plazaPath(other.seed)} translate={false}>
                    {other.seed}
                  </a>
                  <meter max={WHOLE_PLAZA_POINTS} value={other.score?.points} aria-hidden="true" />
                  <strong>{other.score?.points}</strong>
                </li>
              ))}
            </ul>
          </DialogButton>
        )}
      </div>
      {seed === seedOfDay(new Date()) ? <p class="quiet">{t().tomorrow}</p> : <a href="daily#play">{t().today}</a>}
    </main>
  );
}
