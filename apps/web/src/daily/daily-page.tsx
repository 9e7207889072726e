import { t } from '@lingui/core/macro';
import { MAX_SEED_LENGTH, type PuzzleView, tidySeed } from '@oscurilandia/core/games/eggs';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import logo from '../art/logo.svg';
import { remembered } from '../browser/remembered.ts';
import { siteUrl } from '../browser/site.ts';
import { pictureOf } from '../games/eggs/art/scene.ts';
import { puzzle } from '../games/eggs/modes/puzzle/card.ts';
import { teach } from '../games/eggs/teach.tsx';
import { eggsUi } from '../games/eggs/ui.ts';
import { Session } from '../room/session.ts';
import { createRoom } from '../shell/api.ts';
import { Preferences } from '../shell/preferences.tsx';
import { leadsMusic, useMusic } from '../sound/music.ts';
import { wordRefusal } from '../table/refusals.ts';
import { Button } from '../ui/button.tsx';
import { Announcements, Toast, toast } from '../ui/messages.tsx';
import { DailyResult } from './daily-result.tsx';
import { type Attempt, scoreOf, seedOfDay, withAttempt } from './diary.ts';
import './daily.css';

/** How long the uncovered plaza stays up before the result takes its place. */
const LAST_LOOK_MS = 3000;

const attempts = remembered<Attempt[]>('plazas', []);
/** So that a reload just after midnight resumes the plaza that this tab was playing. */
const unfinishedDay = remembered('unfinished-day', '', 'tab');

/** `/daily`, and with a seed `/p/SEED`: a Puzzle for one, in a room that the player never has to see. */
export function DailyPage({ typedSeed }: { typedSeed?: string }): VNode {
  const [seed] = useState(() =>
    typedSeed === undefined ? unfinishedDay.peek() || seedOfDay(new Date()) : tidySeed(typedSeed),
  );
  const attempt = attempts.value.find((other) => other.seed === seed);
  const isToday = seed === seedOfDay(new Date());
  const title = isToday || typedSeed === undefined ? t`Today’s plaza` : t`A plaza for you`;
  const isBeginning = useRef(false);
  // A link cut short in the middle of a letter ends in the replacement character.
  const isValid = seed !== '' && seed.length <= MAX_SEED_LENGTH && !seed.includes('\uFFFD');

  const begin = async (): Promise<void> => {
    if (isBeginning.current) return;
    isBeginning.current = true;
    isBeginning.current = await teach('puzzle');
    if (!isBeginning.current) return;
    const created = await createRoom('eggs', { mode: 'puzzle', seed });
    isBeginning.current = false;
    if (created.ok) attempts.value = withAttempt(attempts.value, { seed, code: created.body.code, isDaily: isToday });
    else toast(wordRefusal(created.error));
  };
  useEffect(() => {
    leadsMusic.value = true;
    // The home page's link has asked already. Any other visit changes nothing until Play is pressed.
    if (location.hash === '#play' && !attempt) void begin();
    history.replaceState(history.state, '', location.pathname);
  }, []);
  useEffect(() => {
    if (typedSeed === undefined) unfinishedDay.value = attempt && !attempt.score ? seed : '';
  }, [attempt]);

  return (
    <>
      <header class="daily-bar">
        <a href={siteUrl.href}>
          <img src={logo} alt={t`Home`} width={40} height={40} />
        </a>
        <h1>{title}</h1>
        <Preferences />
      </header>
      {attempt ? (
        <Playing key={attempt.code} attempt={attempt} onBegin={begin} />
      ) : (
        <main class="daily card stack">
          <img src={pictureOf(puzzle.scenes[0])} alt="" width={160} height={120} />
          <h2 translate={false}>{isValid && seed}</h2>
          <p role={isValid ? undefined : 'alert'}>
            {isValid
              ? puzzle.texts().sentence
              : t`This link names no plaza: it was cut short, or its seed is over ${{ length: MAX_SEED_LENGTH }} characters.`}
          </p>
          <Button tone="primary" size="large" disabled={!isValid} onClick={begin}>
            {t`Play`}
          </Button>
        </main>
      )}
      <Toast />
      <Announcements />
    </>
  );
}

function Playing({ attempt, onBegin }: { attempt: Attempt; onBegin(): void }): VNode | null {
  const [session] = useState(() => new Session({ room: attempt.code }));
  useEffect(() => () => session.close(), []);
  const state = session.state.value;
  const status = session.status.value;
  const refusal = status.is === 'refused' ? status.reason : undefined;
  const [showsBoard, setShowsBoard] = useState(false);
  useMusic(state?.phase === 'playing' ? 'lobby' : undefined);

  useEffect(() => {
    if (state?.phase === 'lobby' && !attempt.score) void session.send({ type: 'start' });
    if (state?.phase === 'playing') setShowsBoard(true);
    if (state?.phase !== 'finished') return undefined;
    const score = scoreOf(state.view as PuzzleView, state.result?.placings[0]?.score ?? 0);
    attempts.value = withAttempt(attempts.value, { ...attempt, score });
    const timer = setTimeout(() => setShowsBoard(false), LAST_LOOK_MS);
    return () => clearTimeout(timer);
  }, [state?.phase]);
  useEffect(() => {
    // A room expires long before a browser forgets it.
    if (refusal === 'room-not-found' && !attempt.score) attempts.value = attempts.value.filter((it) => it !== attempt);
  }, [refusal]);

  if (state?.view && (showsBoard || state.phase === 'playing')) {
    return (
      <main class="playing">
        <eggsUi.Match key={state.deal} table={session.tableOf(state)} />
        {status.is !== 'online' && (
          <p class="daily-offline tag" role="status">
            {t`Reconnecting…`}
          </p>
        )}
      </main>
    );
  }
  if (attempt.score) {
    const again = state ? (): void => void session.send({ type: 'start' }) : onBegin;
    return (
      <DailyResult attempt={attempt} score={attempt.score} attempts={attempts.value} state={state} onAgain={again} />
    );
  }
  return (
    <main class="waiting">
      <p role="status">
        {refusal ? wordRefusal(refusal) : status.is !== 'online' && status.is !== 'connecting' && t`Reconnecting…`}
      </p>
    </main>
  );
}
