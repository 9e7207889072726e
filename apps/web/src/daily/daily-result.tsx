import { plural, t } from '@lingui/core/macro';
import { KINDS, WHOLE_PLAZA_POINTS } from '@oscurilandia/core/games/eggs';
import type { State } from '@oscurilandia/protocol';
import type { VNode } from 'preact';
import { linkForOthers } from '../browser/site.ts';
import { plazaPath } from '../games/eggs/modes/puzzle/challenge.tsx';
import { VehiclePicture } from '../games/eggs/vehicle-card.tsx';
import { Replays } from '../shell/replays.tsx';
import { Button } from '../ui/button.tsx';
import { copyText } from '../ui/copy.ts';
import { DialogButton } from '../ui/dialog-button.tsx';
import { type Attempt, fleetLines, type Score, seedOfDay, streakOf } from './diary.ts';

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
  const points = t`${{ points: score.points }} of ${plural({ most: WHOLE_PLAZA_POINTS }, { one: '# point', other: '# points' })}`;
  const remark =
    score.points === WHOLE_PLAZA_POINTS &&
    t`Perfect, with ${plural({ eggs: score.eggsLeft }, { one: '# egg', other: '# eggs' })} to spare!`;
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
      {streak > 0 && (
        <p class="tag daily-streak">{t`${plural({ days: streak }, { one: '# day', other: '# days' })} in a row`}</p>
      )}
      {result && result.match > 1 && (
        <p>{t`This try made ${{ points: result.placings[0]?.score ?? 0 }}. Only the first counts.`}</p>
      )}
      <Button tone="primary" size="large" icon="copy" onClick={() => copyText(lines.filter(Boolean).join('\n'))}>
        {t`Copy my result`}
      </Button>
      <div class="row">
        {state && result && (
          <DialogButton title={t`Review my eggs`} icon="eye" isWide>
            <Replays watchKey={state.watchKey} result={result} />
          </DialogButton>
        )}
        <Button size="small" icon="again" onClick={onAgain}>
          {t`Try again`}
        </Button>
        {past.length > 0 && (
          <DialogButton title={t`Past plazas`} icon="chart">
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
      {seed === seedOfDay(new Date()) ? (
        <p class="quiet">{t`There is a new plaza at midnight.`}</p>
      ) : (
        <a href="daily#play">{t`Today’s plaza`}</a>
      )}
    </main>
  );
}
