import { t } from '@lingui/core/macro';
import { replaySolo } from '@oscurilandia/core/games/eggs';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { plazaPath } from '../games/eggs/modes/puzzle/plaza-path.ts';
import { teach } from '../games/eggs/teach.tsx';
import { isDay, isWithinADay } from '../shell/days.ts';
import { attempts, type Score, today } from '../shell/diary.ts';
import { leadsMusic } from '../sound/music.ts';
import { Button } from '../ui/button.tsx';
import { lazy } from '../ui/lazy.tsx';
import { scoreOf, withAttempt } from './attempts.ts';
import { DailyResult } from './daily-result.tsx';
import { wordDay } from './dates.ts';
import { Door } from './door.tsx';
import { Frame } from './frame.tsx';
import { heardResults } from './known-rivals.ts';
import { Playing } from './playing.tsx';
import { type PlazaLink, readPlazaLink } from './plaza-link.ts';
import { withRival } from './rivals.ts';

/** How long the uncovered plaza stays up before the result takes its place. */
const LAST_LOOK_MS = 3000;

const Recovery = lazy(async () => (await import('./recovery.tsx')).Recovery);

/** `/daily`, and with a seed `/p/SEED`: a Puzzle for one. */
export function DailyPage({ typedSeed }: { typedSeed?: string }): VNode {
  const [link] = useState((): PlazaLink => (typedSeed === undefined ? {} : readPlazaLink(typedSeed, location.hash)));
  // The door of `/daily` follows the date. Once behind it, a player stays at their plaza.
  const [entered, setEntered] = useState<string>();
  const seed = typedSeed === undefined ? (entered ?? today.value) : link.seed;
  const attempt = attempts.value.find((other) => other.seed === seed);
  const [practice, setPractice] = useState<{ eggs: number[]; score?: Score }>();
  const [isLastLook, setLastLook] = useState(false);
  const [isBeginning, setBeginning] = useState(false);
  const isUnderWay = attempt !== undefined && !attempt.score;

  const begin = async (): Promise<void> => {
    setBeginning(true);
    const goesOn = await teach('puzzle');
    setBeginning(false);
    const begun = link.seed ?? today.peek();
    if (goesOn && !attempts.peek().some((other) => other.seed === begun))
      attempts.value = withAttempt(attempts.peek(), { seed: begun, isDaily: false, eggs: [] });
  };
  useEffect(() => {
    leadsMusic.value = true;
    if (link.rival) heardResults.value = withRival(heardResults.peek(), link.rival);
    // A second friend's link to this plaza differs only after the `#`.
    addEventListener('hashchange', () => location.reload());
    if (location.hash !== '#play') return;
    // The home page's link has asked already. Any other visit waits for Play.
    history.replaceState(history.state, '', location.pathname);
    if (seed && !attempt) void begin();
  }, []);
  useEffect(() => {
    if (!attempt) return;
    setEntered(attempt.seed);
    if (!attempt.isDaily && isWithinADay(attempt.seed, today.value))
      attempts.value = attempts.peek().map((it) => (it.seed === attempt.seed ? { ...it, isDaily: true } : it));
    // A reload comes back to this plaza, though midnight may have passed.
    const address = isUnderWay || attempt.seed !== today.value ? plazaPath(attempt.seed) : 'daily';
    if (typedSeed === undefined) history.replaceState(history.state, '', address);
  }, [attempt?.seed, isUnderWay, today.value]);
  useEffect(() => {
    const timer = isLastLook ? setTimeout(() => setLastLook(false), LAST_LOOK_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isLastLook]);

  const title = titleOf(seed);
  if (!attempt) {
    return (
      <Frame title={title}>
        <Door link={link} seed={seed} onPlay={() => isBeginning || begin()} />
      </Frame>
    );
  }
  const progressOf = (eggs: number[]): { eggs: number[]; score?: Score } => {
    const solo = replaySolo(attempt.seed, eggs);
    setLastLook(solo.isFinished);
    return solo.isFinished ? { eggs, score: scoreOf(solo) } : { eggs };
  };
  if (practice && (!practice.score || isLastLook)) {
    const leave = (
      <Button size="small" onClick={() => leavePractice()}>
        {t({ message: 'Leave', context: 'a practice' })}
      </Button>
    );
    const leavePractice = (): void => {
      setPractice(undefined);
      setLastLook(false);
    };
    return (
      <Frame title={t`Practice`} action={leave}>
        <Playing
          key="practice"
          seed={attempt.seed}
          eggs={practice.eggs}
          onEggs={(eggs) => setPractice(progressOf(eggs))}
        />
      </Frame>
    );
  }
  const record = (eggs: number[]): void => {
    attempts.value = withAttempt(attempts.peek(), { ...attempt, ...progressOf(eggs) });
  };
  return (
    <Frame title={title}>
      {attempt.code && <Recovery attempt={attempt} />}
      {attempt.score && !isLastLook ? (
        <DailyResult
          attempt={attempt}
          score={attempt.score}
          link={link}
          practice={practice?.score}
          onPractise={() => setPractice({ eggs: [] })}
        />
      ) : (
        !attempt.code && <Playing key="first" seed={attempt.seed} eggs={attempt.eggs ?? []} onEggs={record} />
      )}
    </Frame>
  );
}

function titleOf(seed: string | undefined): string {
  if (seed === today.value) return t`Today’s plaza`;
  return seed && isDay(seed) ? wordDay(seed, { dateStyle: 'medium' }) : t`A plaza for you`;
}
