import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { catalog } from '../games/catalog.ts';
import { GamePicker } from '../games/game-picker.tsx';
import { createRoom } from '../shell/api.ts';
import { CodeForm } from '../shell/code-form.tsx';
import { enterRoom } from '../shell/enter-room.ts';
import { NameField } from '../shell/name-field.tsx';
import { Poster } from '../shell/poster.tsx';
import { wordRefusal } from '../table/refusals.ts';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { toast } from '../ui/messages.tsx';
import { RecentRooms } from './recent-rooms.tsx';
import './home.css';

export function Home(): VNode {
  const [game, setGame] = useState(catalog[0]);
  const form = useRef<HTMLFormElement>(null);
  const [isCreating, setCreating] = useState(false);

  const create = async (startWithBots?: number): Promise<void> => {
    if (!form.current?.checkValidity()) return;
    setCreating(true);
    const hasBackedOut = startWithBots !== undefined && (await game.teach?.().catch(() => true)) === false;
    if (hasBackedOut) return setCreating(false);
    const created = await createRoom(game.id, game.options);
    setCreating(false);
    if (created.ok) enterRoom(created.body.code, startWithBots);
    else toast(wordRefusal(created.error));
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    void create();
  };

  return (
    <Poster>
      <RecentRooms />
      <form ref={form} class="stack" onSubmit={submit}>
        <NameField />
        <GamePicker game={game} onPick={setGame} />
        <Button type="submit" tone="primary" size="large" disabled={isCreating}>
          {t`Create a room`}
        </Button>
        <div class="row home-solo">
          <Button
            icon={game.quickBots > 0 ? 'bot' : 'play'}
            disabled={isCreating}
            onClick={() => create(game.quickBots)}
          >
            {game.quickBots > 0 ? t`Play now against bots` : t`Play now by yourself`}
          </Button>
          <a class="button" href="daily#play">
            <Icon name="grid" /> {t`Today’s plaza`}
          </a>
        </div>
      </form>
      <hr />
      <CodeForm onJoin={(key) => form.current?.checkValidity() && enterRoom(key)} />
    </Poster>
  );
}
