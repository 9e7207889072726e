import { t } from '@lingui/core/macro';
import { replaySolo } from '@oscurilandia/core/games/eggs';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Attempt, attempts, type Score, today } from '../shell/diary.ts';
import { Button } from '../ui/button.tsx';
import { lazy } from '../ui/lazy.tsx';
import { toast } from '../ui/messages.tsx';
import { useTimeout } from '../ui/use-timeout.ts';
import { scoreOf, withAttempt } from './attempts.ts';
import { DailyResult } from './daily-result.tsx';
import { wordFault } from './door.tsx';
import { wordDare } from './duel.tsx';
import { Frame } from './frame.tsx';
import { rivals } from './known-rivals.ts';
import { Playing } from './playing.tsx';
import type { PlazaLink } from './plaza-link.ts';

/** How long the uncovered plaza stays up before the result takes its place. */
const LAST_LOOK_MS = 3000;

const Recovery = lazy(async () => (await import('./recovery.tsx')).Recovery);

interface Progress {
  eggs: number[];
  score?: Score;
}

/** A plaza that has been begun: its first try, its result, or a practice, which is never stored. */
export function Attempted({ title, attempt, link }: { title: string; attempt: Attempt; link: PlazaLink }): VNode {
  const { seed, code, score } = attempt;
  const [practice, setPractice] = useState<Progress>();
  const [isLastLook, setLastLook] = useState(false);
  useTimeout(() => setLastLook(false), isLastLook && LAST_LOOK_MS);
  useEffect(() => {
    // Whoever is half way through has passed no door that could say so.
    if (link.fault && !score && attempt.eggs?.length) toast(wordFault(link.fault));
  }, []);

  const progressOf = (eggs: number[]): Progress => {
    const solo = replaySolo(seed, eggs);
    setLastLook(solo.isFinished);
    return solo.isFinished ? { eggs, score: scoreOf(solo) } : { eggs };
  };
  const record = (eggs: number[]): void => {
    attempts.value = withAttempt(attempts.peek(), { ...attempt, ...progressOf(eggs) });
  };
  const leavePractice = (): void => {
    setPractice(undefined);
    setLastLook(false);
  };

  if (practice && (!practice.score || isLastLook)) {
    const leave = (
      <Button size="small" onClick={leavePractice}>
        {t({ message: 'Leave', context: 'a practice' })}
      </Button>
    );
    return (
      <Frame title={t`Practice`} action={leave}>
        <Playing key="practice" seed={seed} eggs={practice.eggs} onEggs={(eggs) => setPractice(progressOf(eggs))} />
      </Frame>
    );
  }
  if (score && !isLastLook) {
    return (
      <Frame title={title}>
        {code && <Recovery attempt={attempt} />}
        <DailyResult
          attempt={attempt}
          score={score}
          link={link}
          practice={practice?.score}
          onPractise={() => setPractice({ eggs: [] })}
        />
      </Frame>
    );
  }
  // Any other day's plaza keeps its date on top.
  const rival = seed === today.value && rivals.value.find((other) => other.seed === seed);
  return (
    <Frame title={rival ? wordDare(rival) : title}>
      {code ? (
        <Recovery attempt={attempt} />
      ) : (
        <Playing key="first" seed={seed} eggs={attempt.eggs ?? []} onEggs={record} />
      )}
    </Frame>
  );
}
