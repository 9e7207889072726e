import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { plazaPath } from '../games/eggs/modes/puzzle/plaza-path.ts';
import { teach } from '../games/eggs/teach.tsx';
import { isDay, isWithinADay } from '../shell/days.ts';
import { attempts, today } from '../shell/diary.ts';
import { keepOffline } from '../shell/offline.ts';
import { leadsMusic } from '../sound/music.ts';
import { Attempted } from './attempted.tsx';
import { withAttempt } from './attempts.ts';
import { wordDay } from './dates.ts';
import { Door } from './door.tsx';
import { Frame } from './frame.tsx';
import { heardResults } from './known-rivals.ts';
import { type PlazaLink, readPlazaLink } from './plaza-link.ts';
import { withRival } from './rivals.ts';

/** `/daily`, and with a seed `/p/SEED`: a Puzzle for one. */
export function DailyPage({ typedSeed }: { typedSeed?: string }): VNode {
  const [link] = useState((): PlazaLink => (typedSeed === undefined ? {} : readPlazaLink(typedSeed, location.hash)));
  // The door of `/daily` follows the date. Once behind it, a player stays at their plaza.
  const [entered, setEntered] = useState<string>();
  const seed = typedSeed === undefined ? (entered ?? today.value) : link.seed;
  const attempt = attempts.value.find((other) => other.seed === seed);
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
    keepOffline();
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

  const title = titleOf(seed);
  if (attempt) return <Attempted title={title} attempt={attempt} link={link} />;
  return (
    <Frame title={title}>
      <Door link={link} seed={seed} onPlay={() => isBeginning || begin()} />
    </Frame>
  );
}

function titleOf(seed: string | undefined): string {
  if (seed === today.value) return t`Today’s plaza`;
  return seed && isDay(seed) ? wordDay(seed, { dateStyle: 'medium' }) : t`A plaza for you`;
}
