import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { goTo } from '../browser/route.ts';
import { catalog } from '../games/catalog.ts';
import { language } from '../language/language.ts';
import { createRoom } from '../shell/api.ts';
import { CodeForm } from '../shell/code-form.tsx';
import { attempts, streak, today, todaysAttempt } from '../shell/diary.ts';
import { enterRoom } from '../shell/enter-room.ts';
import { enteredRooms } from '../shell/identity.ts';
import { MARCH_LENGTH, marchProgress, nextPlaza, totalStars } from '../shell/march-progress.ts';
import { NameField } from '../shell/name-field.tsx';
import { keepOfflineIfInstalled } from '../shell/offline.ts';
import { Poster } from '../shell/poster.tsx';
import { wordRefusal } from '../table/refusals.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { toast } from '../ui/messages.tsx';
import { Avatar } from '../ui/player.tsx';
import { HomeDoor } from './home-door.tsx';
import marchPicture from './march.svg';
import { RecentRooms, wordRooms } from './recent-rooms.tsx';
import './home.css';

const [game] = catalog;
const QUICK_BOTS = 3;
const FRIENDS_LOOKS = [1, 2, 0];

export function Home(): VNode {
  const [isHosting, setHosting] = useState(false);
  const [isCreating, setCreating] = useState(false);
  useEffect(keepOfflineIfInstalled, []);
  const create = async (bots?: number): Promise<void> => {
    setCreating(true);
    const hasBackedOut = bots !== undefined && (await game.teach?.().catch(() => true)) === false;
    if (hasBackedOut) return setCreating(false);
    const created = await createRoom(game.id, game.options);
    setCreating(false);
    if (created.ok) enterRoom(created.body.code, bots);
    else toast(wordRefusal(created.error));
  };
  const hasPlayed = attempts.value.length + totalStars(marchProgress()) + enteredRooms.value.length > 0;
  const submit = (event: Event): void => {
    event.preventDefault();
    void create();
  };
  return (
    <Poster>
      <nav class="home-doors">
        <HomeDoor title={t`Play with friends`} whereYouAre={wordRooms()} onClick={() => setHosting(true)}>
          <span class="home-friends">
            {FRIENDS_LOOKS.map((look) => (
              <Avatar key={look} of={{ name: '', look, bot: null }} />
            ))}
          </span>
        </HomeDoor>
        <HomeDoor title={t`Today’s plaza`} whereYouAre={wordToday()} href="daily#play">
          <CalendarLeaf day={new Date(`${today.value}T12:00`)} />
        </HomeDoor>
        <HomeDoor title={t`The March`} whereYouAre={wordMarch()} href="march">
          <img src={marchPicture} alt="" width={64} height={64} />
        </HomeDoor>
      </nav>
      <Button icon="bot" disabled={isCreating} onClick={() => create(QUICK_BOTS)}>
        {t`Play now against bots`}
      </Button>
      <CodeForm onJoin={(key) => goTo({ key })} />
      {hasPlayed && <a class="home-carry" href="carry">{t`Take your progress to another device`}</a>}
      {isHosting && (
        <Dialog title={t`Play with friends`} onClose={() => setHosting(false)}>
          <form class="stack" onSubmit={submit}>
            <NameField />
            <Button type="submit" tone="primary" size="large" disabled={isCreating}>
              {t`Create a room`}
            </Button>
          </form>
          <RecentRooms />
        </Dialog>
      )}
    </Poster>
  );
}

function CalendarLeaf({ day }: { day: Date }): VNode {
  return (
    <span class="calendar-leaf">
      <span>{day.toLocaleDateString(language.value, { month: 'short' })}</span>
      {day.getDate()}
    </span>
  );
}

function wordToday(): string {
  const points = todaysAttempt.value?.score?.points;
  const days = streak.value;
  const run = days > 0 && plural(days, { one: '#-day streak', other: '#-day streak' });
  if (points === undefined && !todaysAttempt.value && !run) return t`The same puzzle for everyone`;
  const unfinished = todaysAttempt.value ? t`Half played` : t`Not played yet`;
  const result = points === undefined ? unfinished : plural({ points }, { one: '# point', other: '# points' });
  return run ? `${result} · ${run}` : result;
}

function wordMarch(): string {
  const plaza = nextPlaza(marchProgress());
  const count = totalStars(marchProgress());
  if (count === 0) return t`Sixty plazas, and no guessing`;
  const stars = plural({ count }, { one: '# star', other: '# stars' });
  return `${plaza ? t`Plaza ${plaza} of ${{ all: MARCH_LENGTH }}` : t`The endless plazas`} · ${stars}`;
}
