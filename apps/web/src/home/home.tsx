import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { createRoom } from '../app/api.ts';
import { wordRefusal } from '../app/refusals.ts';
import { catalog } from '../games/catalog.ts';
import { GamePicker } from '../games/game-picker.tsx';
import { translated } from '../language/language.ts';
import { enterRoom } from '../room/arrival.ts';
import { Button } from '../ui/button.tsx';
import { toast } from '../ui/messages.tsx';
import { CodeForm } from './code-form.tsx';
import { NameField } from './name-field.tsx';
import { Poster } from './poster.tsx';
import { RecentRooms } from './recent-rooms.tsx';

const t = translated({
  en: {
    create: 'Create a room',
    againstBots: 'Play now against bots',
    alone: 'Play now by yourself',
  },
  es: {
    create: 'Crear una sala',
    againstBots: 'Jugar ya contra bots',
    alone: 'Jugar ya por tu cuenta',
  },
});

export function Home(): VNode {
  const [game, setGame] = useState(catalog[0]);
  const form = useRef<HTMLFormElement>(null);
  const [isCreating, setCreating] = useState(false);

  const create = async (startWithBots?: number): Promise<void> => {
    if (!form.current?.checkValidity()) return;
    setCreating(true);
    const created = await createRoom(game.id);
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
          {t().create}
        </Button>
        <Button icon={game.quickBots > 0 ? 'bot' : 'play'} disabled={isCreating} onClick={() => create(game.quickBots)}>
          {game.quickBots > 0 ? t().againstBots : t().alone}
        </Button>
      </form>
      <hr />
      <CodeForm onJoin={(key) => form.current?.checkValidity() && enterRoom(key)} />
    </Poster>
  );
}
