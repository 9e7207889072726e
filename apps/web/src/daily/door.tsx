import { t } from '@lingui/core/macro';
import { MAX_SEED_LENGTH } from '@oscurilandia/core/games/eggs';
import type { VNode } from 'preact';
import { pictureOf } from '../games/eggs/art/scene.ts';
import { puzzle } from '../games/eggs/modes/puzzle/card.ts';
import { Button } from '../ui/button.tsx';
import { Figure } from '../ui/player.tsx';
import { CalendarButton } from './calendar.tsx';
import { wordSeed } from './dates.ts';
import { wordDare } from './duel.tsx';
import { rivals } from './known-rivals.ts';
import { personNamed } from './people.ts';
import type { PlazaLink } from './plaza-link.ts';
import { Streak, StreakRescue } from './streak.tsx';

interface DoorProps {
  link: PlazaLink;
  seed: string | undefined;
  onPlay(): void;
}

/** Before the first egg. Of a rival it shows the points alone. */
export function Door({ link, seed, onPlay }: DoorProps): VNode {
  const rival = link.rival ?? rivals.value.find((other) => other.seed === seed);
  const isLost = link.fault === 'no-seed' || link.fault === 'cut-date';
  return (
    <main class="daily">
      <section class="daily-card card stack">
        {rival ? (
          <div class="daily-stage">
            <Figure of={personNamed(rival.name)} detail={240} />
          </div>
        ) : (
          <img src={pictureOf(puzzle.scenes[0])} alt="" width={160} height={120} />
        )}
        {rival && <h2>{wordDare(rival)}</h2>}
        {seed && (rival ? <p class="quiet">{wordSeed(seed)}</p> : <h2>{wordSeed(seed)}</h2>)}
        <LinkFault link={link} />
        {seed && <p>{puzzle.texts().sentence}</p>}
        {isLost && (
          <a class="button" data-tone="primary" data-size="large" href="daily#play">
            {t`Today’s plaza`}
          </a>
        )}
        {seed && (
          <Button {...(!isLost && { tone: 'primary', size: 'large' })} onClick={onPlay}>
            {t`Play`}
          </Button>
        )}
        <div class="row">
          <Streak />
          <CalendarButton />
        </div>
        <StreakRescue seed={seed} />
      </section>
    </main>
  );
}

export function wordFault(fault: NonNullable<PlazaLink['fault']>): string {
  const words = {
    'no-seed': t`This link names no plaza: it was cut short, or its seed is over ${{ length: MAX_SEED_LENGTH }} characters.`,
    'cut-date': t`This link seems to have been cut short: its date is not whole.`,
    'damaged-result': t`The result in this link was cut short or altered. Ask your friend to send it again.`,
  };
  return words[fault];
}

export function LinkFault({ link: { fault } }: { link: PlazaLink }): VNode | null {
  if (!fault) return null;
  return (
    <p class="daily-fault" role="alert">
      {wordFault(fault)}
    </p>
  );
}
