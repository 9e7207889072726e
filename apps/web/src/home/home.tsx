import { readRoomKey } from '@oscurilandia/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { createRoom } from '../app/api.ts';
import { wordRefusal } from '../app/refusals.ts';
import { catalog } from '../games/catalog.ts';
import { GamePicker } from '../games/game-picker.tsx';
import { translated } from '../language/language.ts';
import { enterRoom } from '../room/arrival.ts';
import { Button } from '../ui/button.tsx';
import { toast } from '../ui/messages.tsx';
import { NameField } from './name-field.tsx';
import { Poster } from './poster.tsx';

const t = translated({
  en: {
    create: 'Create a room',
    againstBots: 'Play now against bots',
    alone: 'Play now by yourself',
    code: 'Have a code?',
    codeHint: 'Code or link',
    join: 'Join',
    noCode: 'Type the code that the host gave you.',
  },
  es: {
    create: 'Crear una sala',
    againstBots: 'Jugar ya contra bots',
    alone: 'Jugar ya por tu cuenta',
    code: '¿Tienes un código?',
    codeHint: 'Código o enlace',
    join: 'Entrar',
    noCode: 'Escribe el código que te dio el anfitrión.',
  },
});

export function Home(): VNode {
  const [game, setGame] = useState(catalog[0]);
  const [code, setCode] = useState('');
  const [isCreating, setCreating] = useState(false);

  const create = async (startWithBots?: number): Promise<void> => {
    setCreating(true);
    const created = await createRoom(game.id);
    setCreating(false);
    if (created.ok) enterRoom(created.body.code, startWithBots);
    else toast(wordRefusal(created.error));
  };
  const join = (event: Event): void => {
    event.preventDefault();
    const key = readRoomKey(code);
    if (key) enterRoom(key);
    else toast(t().noCode);
  };

  return (
    <Poster>
      <NameField />
      <GamePicker game={game} onPick={setGame} />
      <Button tone="primary" size="large" disabled={isCreating} onClick={() => create()}>
        {t().create}
      </Button>
      <Button icon={game.quickBots > 0 ? 'bot' : 'play'} disabled={isCreating} onClick={() => create(game.quickBots)}>
        {game.quickBots > 0 ? t().againstBots : t().alone}
      </Button>
      <hr />
      <form class="field-row" onSubmit={join}>
        <label class="field">
          {t().code}
          <input
            type="text"
            autocapitalize="characters"
            autocomplete="off"
            spellcheck={false}
            placeholder={t().codeHint}
            value={code}
            onInput={({ currentTarget }) => setCode(currentTarget.value)}
          />
        </label>
        <Button type="submit">{t().join}</Button>
      </form>
    </Poster>
  );
}
