import type { ConnectRefusal, Dismissal } from '@oscurilandia/protocol';
import type { VNode } from 'preact';
import { wordRefusal } from '../app/refusals.ts';
import { goTo } from '../app/route.ts';
import logo from '../art/logo.svg';
import { NameField } from '../home/name-field.tsx';
import { Poster } from '../home/poster.tsx';
import { translated } from '../language/language.ts';
import { Button } from '../ui/button.tsx';

const t = translated({
  en: {
    invited: 'You are invited!',
    join: 'Join the room',
    watch: 'Just watch',
    again: 'Try again',
    newRoom: 'Make a new room',
    connecting: 'Connecting…',
  },
  es: {
    invited: '¡Te invitaron!',
    join: 'Entrar a la sala',
    watch: 'Solo mirar',
    again: 'Probar de nuevo',
    newRoom: 'Crear una sala nueva',
    connecting: 'Conectando…',
  },
});

interface DoorProps {
  refusal?: ConnectRefusal | Dismissal;
  onEnter(watch: boolean): void;
}

export function Door({ refusal, onEnter }: DoorProps): VNode {
  const watch = (
    <Button tone={refusal === 'room-full' ? 'primary' : 'plain'} icon="eye" onClick={() => onEnter(true)}>
      {t().watch}
    </Button>
  );
  if (refusal === undefined || refusal === 'bad-name') {
    const join = (event: Event): void => {
      event.preventDefault();
      onEnter(false);
    };
    return (
      <Poster>
        <h2>{t().invited}</h2>
        <form class="stack" onSubmit={join}>
          <NameField />
          {refusal && <p role="alert">{wordRefusal(refusal)}</p>}
          <Button type="submit" tone="primary" size="large">
            {t().join}
          </Button>
        </form>
        {watch}
      </Poster>
    );
  }
  const isGone = refusal === 'room-not-found' || refusal === 'bad-handshake';
  return (
    <Poster>
      <div role="alert">
        <h2>{wordRefusal(refusal)}</h2>
      </div>
      {(refusal === 'room-full' || refusal === 'room-locked') && watch}
      {!isGone && (
        <Button icon="again" onClick={() => onEnter(refusal === 'too-many-spectators')}>
          {t().again}
        </Button>
      )}
      <Button tone={isGone ? 'primary' : 'plain'} onClick={() => goTo(null)}>
        {t().newRoom}
      </Button>
    </Poster>
  );
}

export function Waiting(): VNode {
  return (
    <main class="waiting">
      <img src={logo} alt="" width={64} height={64} />
      <h1>{t().connecting}</h1>
    </main>
  );
}
