import { plural, t } from '@lingui/core/macro';
import { KINDS, WHOLE_PLAZA_POINTS } from '@oscurilandia/core/games/eggs';
import type { VNode } from 'preact';
import { VehiclePicture } from '../games/eggs/vehicle-card.tsx';
import { type Attempt, type Score, today, todaysAttempt } from '../shell/diary.ts';
import { Button } from '../ui/button.tsx';
import { DialogButton } from '../ui/dialog-button.tsx';
import { CalendarButton } from './calendar.tsx';
import { wordSeed } from './dates.ts';
import { LinkFault } from './door.tsx';
import { Duel } from './duel.tsx';
import { rivals } from './known-rivals.ts';
import { personNamed } from './people.ts';
import type { PlazaLink } from './plaza-link.ts';
import { EggByEgg, Review, wordWatch } from './review.tsx';
import { ShareForm } from './share-form.tsx';
import { Streak, StreakRescue } from './streak.tsx';
import { PlazaTable, WeekTable } from './tables.tsx';

interface DailyResultProps {
  attempt: Attempt;
  score: Score;
  link: PlazaLink;
  /** Of the one just finished. */
  practice: Score | undefined;
  onPractise(): void;
}

export function DailyResult({ attempt, score, link, practice, onPractise }: DailyResultProps): VNode {
  const { seed, eggs } = attempt;
  const here = rivals.value.filter((rival) => rival.seed === seed);
  const [rival] = here;
  const isTodayOpen = !todaysAttempt.value?.score;
  const points = t`${{ points: score.points }} of ${plural({ most: WHOLE_PLAZA_POINTS }, { one: '# point', other: '# points' })}`;
  const accuracy = score.accuracy !== undefined && t`${{ accuracy: score.accuracy }}% accuracy`;
  const perfect =
    score.points === WHOLE_PLAZA_POINTS &&
    t`Perfect, with ${plural({ eggs: score.eggsLeft }, { one: '# egg', other: '# eggs' })} to spare!`;
  return (
    <main class="daily">
      <section class="daily-card card stack">
        <LinkFault link={link} />
        <p class="quiet">{wordSeed(seed)}</p>
        <h2>{points}</h2>
        <div class="row">
          {accuracy && <p class="tag daily-accuracy">{accuracy}</p>}
          {attempt.isDaily && <Streak />}
        </div>
        {rival ? <Duel score={score} rival={rival} /> : <Fleet score={score} />}
        {perfect && <p>{perfect}</p>}
        {practice && (
          <p role="status">{t`Your practice made ${{ points: practice.points }}. Only the first try counts.`}</p>
        )}
        {isTodayOpen && (
          <a class="button" data-tone="primary" data-size="large" href="daily#play">
            {t`Today’s plaza`}
          </a>
        )}
        <div class="daily-actions">
          <DialogButton
            title={rival ? t`Send your result` : t`Challenge a friend`}
            icon="share"
            tone={isTodayOpen ? 'plain' : 'primary'}
          >
            <ShareForm
              attempt={attempt}
              score={score}
              figures={[[points, accuracy].filter(Boolean).join(' · '), perfect]}
            />
          </DialogButton>
          {eggs && (
            <DialogButton title={t`Review my eggs`} icon="eye">
              <Review seed={seed} eggs={eggs} />
            </DialogButton>
          )}
          {rival?.eggs && (
            <DialogButton title={wordWatch(personNamed(rival.name))} icon="play">
              <EggByEgg seed={seed} eggs={rival.eggs} thrower={personNamed(rival.name)} />
            </DialogButton>
          )}
        </div>
        <StreakRescue seed={seed} />
        {seed === today.value && <small class="quiet">{t`There is a new plaza at midnight.`}</small>}
      </section>
      <div class="stack">
        <PlazaTable seed={seed} score={score} rivals={here} />
        <WeekTable />
        <div class="daily-more row">
          <Button size="small" icon="again" onClick={onPractise}>
            {t`Practice`}
          </Button>
          <CalendarButton />
        </div>
      </div>
    </main>
  );
}

function Fleet({ score: { vehicles } }: { score: Score }): VNode {
  return (
    <div class="daily-fleet" aria-hidden="true">
      {KINDS.map((kind) => (
        <p key={kind}>
          {Array.from({ length: vehicles[kind][1] }, (_, index) => (
            <span key={index} data-escaped={index >= vehicles[kind][0] || undefined}>
              <VehiclePicture kind={kind} isDisabled={index < vehicles[kind][0]} />
            </span>
          ))}
        </p>
      ))}
    </div>
  );
}
