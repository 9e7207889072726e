import { plural, t } from '@lingui/core/macro';
import { KINDS, WHOLE_PLAZA_POINTS } from '@oscurilandia/core/games/eggs';
import { cleanName } from '@oscurilandia/core/room';
import type { VNode } from 'preact';
import { linkForOthers } from '../browser/site.ts';
import { plazaPath } from '../games/eggs/modes/puzzle/plaza-path.ts';
import { VehiclePicture } from '../games/eggs/vehicle-card.tsx';
import { isolated, withLanguage } from '../language/language.ts';
import { type Attempt, type Score, today, todaysAttempt } from '../shell/diary.ts';
import { playerName } from '../shell/identity.ts';
import { NameField } from '../shell/name-field.tsx';
import { Button } from '../ui/button.tsx';
import { copyText } from '../ui/copy.ts';
import { DialogButton } from '../ui/dialog-button.tsx';
import { fleetLines } from './attempts.ts';
import { CalendarButton } from './calendar.tsx';
import { wordSeed } from './dates.ts';
import { LinkFault } from './door.tsx';
import { rivals } from './known-rivals.ts';
import { type PlazaLink, resultPath } from './plaza-link.ts';
import { Review } from './review.tsx';
import type { Rival } from './rivals.ts';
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
  const isTodayOpen = !todaysAttempt.value?.score;
  const points = t`${{ points: score.points }} of ${plural({ most: WHOLE_PLAZA_POINTS }, { one: '# point', other: '# points' })}`;
  const accuracy = score.accuracy !== undefined && t`${{ accuracy: score.accuracy }}% accuracy`;
  const perfect =
    score.points === WHOLE_PLAZA_POINTS &&
    t`Perfect, with ${plural({ eggs: score.eggsLeft }, { one: '# egg', other: '# eggs' })} to spare!`;
  const share = (event: Event): void => {
    event.preventDefault();
    const name = cleanName(playerName.value);
    const dare = name && t`Beat ${{ name: isolated(name) }}’s ${{ points: score.points }}`;
    const address = withLanguage(linkForOthers(name && eggs ? resultPath(seed, name, eggs) : plazaPath(seed)));
    const figures = [points, accuracy].filter(Boolean).join(' · ');
    const lines = [`Oscurilandia · ${seed}`, figures, perfect, ...fleetLines(score), dare, address];
    copyText(lines.filter(Boolean).join('\n'));
  };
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
        <Fleet score={score} />
        {perfect && <p>{perfect}</p>}
        {here[0] && <h3>{wordDuel(score, here[0])}</h3>}
        {practice && (
          <p role="status">{t`Your practice made ${{ points: practice.points }}. Only the first try counts.`}</p>
        )}
        {isTodayOpen && (
          <a class="button" data-tone="primary" data-size="large" href="daily#play">
            {t`Today’s plaza`}
          </a>
        )}
        <div class="daily-actions">
          <DialogButton title={t`Challenge a friend`} icon="share" tone={isTodayOpen ? 'plain' : 'primary'}>
            <form class="stack" onSubmit={share}>
              <p>{t`Paste your result in a chat. Whoever follows its link plays this plaza, and only then sees your eggs.`}</p>
              <NameField />
              <Button type="submit" tone="primary" size="large" icon="copy">
                {t`Copy my result`}
              </Button>
            </form>
          </DialogButton>
          {eggs && (
            <DialogButton title={t`Review my eggs`} icon="eye">
              <Review seed={seed} eggs={eggs} />
            </DialogButton>
          )}
        </div>
        <StreakRescue seed={seed} />
      </section>
      <div class="stack">
        <PlazaTable seed={seed} score={score} rivals={here} />
        <WeekTable />
        <div class="daily-more row">
          <Button size="small" icon="again" onClick={onPractise}>
            {t`Practice`}
          </Button>
          <CalendarButton />
          {seed === today.value && <p class="quiet">{t`There is a new plaza at midnight.`}</p>}
        </div>
      </div>
    </main>
  );
}

function wordDuel({ points: own }: Score, rival: Rival): string {
  const [name, points] = [isolated(rival.name), rival.points];
  if (own === points) return t`You tied with ${name}!`;
  return own > points ? t`You beat ${name}’s ${points}!` : t`${name} stays ahead, with ${points}.`;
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
