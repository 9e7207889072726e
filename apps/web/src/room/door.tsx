import type { ConnectRefusal, Dismissal } from '@oscurilandia/protocol';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import logo from '../art/logo.svg';
import { isForgetful } from '../browser/remembered.ts';
import { goTo } from '../browser/route.ts';
import { translated } from '../language/language.ts';
import { CodeForm } from '../shell/code-form.tsx';
import { enterRoom } from '../shell/enter-room.ts';
import { NameField } from '../shell/name-field.tsx';
import { Poster } from '../shell/poster.tsx';
import { wordRefusal } from '../table/refusals.ts';
import { Button } from '../ui/button.tsx';

const SLOW_MS = 2500;

const t = translated({
  en: {
    invited: 'You are invited!',
    join: 'Join the room',
    watch: 'Just watch',
    again: 'Try again',
    withoutIt: 'Go in without that seat',
    claim: 'Move the seat here?',
    claimMeans: 'It comes with its name and points, and the other device loses it.',
    hasSeat: 'You give up any other seat that this browser has in the room.',
    takeSeat: 'Take the seat',
    cancel: 'Cancel',
    newRoom: 'Make a new room',
    connecting: 'Connecting…',
    slow: 'No answer yet. Still trying: you need do nothing. If it lasts, try another network.',
    forgetful: 'This browser blocks site data, so your seat lasts only as long as this tab.',
  },
  es: {
    invited: '¡Te invitaron!',
    join: 'Entrar a la sala',
    watch: 'Solo mirar',
    again: 'Probar de nuevo',
    withoutIt: 'Entrar sin ese puesto',
    claim: '¿Traer el puesto aquí?',
    claimMeans: 'Viene con su nombre y sus puntos, y el otro dispositivo lo pierde.',
    hasSeat: 'Dejas cualquier otro puesto que este navegador tenga en la sala.',
    takeSeat: 'Tomar el puesto',
    cancel: 'Cancelar',
    newRoom: 'Crear una sala nueva',
    connecting: 'Conectando…',
    slow: 'Aún no hay respuesta. Seguimos probando: no hagas nada. Si tarda, prueba con otra red.',
    forgetful: 'Este navegador bloquea los datos del sitio: tu puesto dura solo mientras no cierres esta pestaña.',
  },
});

interface DoorProps {
  roomKey: string;
  refusal?: ConnectRefusal | Dismissal;
  onEnter(watch: boolean): void;
  onStartOver?(): void;
}

export function Door({ roomKey, refusal, onEnter, onStartOver }: DoorProps): VNode {
  const watch = (
    <Button tone={refusal === 'room-full' ? 'primary' : 'plain'} icon="eye" onClick={() => onEnter(true)}>
      {t().watch}
    </Button>
  );
  if (refusal === undefined || refusal === 'bad-name' || refusal === 'rude-name') {
    const join = (event: Event): void => {
      event.preventDefault();
      onEnter(false);
    };
    return (
      <Poster>
        <h2>{t().invited}</h2>
        <form class="stack" onSubmit={join}>
          <NameField refusal={refusal && wordRefusal(refusal)} />
          {isForgetful && <p class="quiet">{t().forgetful}</p>}
          <Button type="submit" tone="primary" size="large">
            {t().join}
          </Button>
        </form>
        {watch}
      </Poster>
    );
  }
  const newRoom = <Button onClick={() => goTo(null)}>{t().newRoom}</Button>;
  if (refusal === 'room-not-found' || refusal === 'bad-handshake') {
    return (
      <Poster>
        <CodeForm
          failed={{ key: roomKey, reason: wordRefusal(refusal) }}
          onJoin={(key) => (key === roomKey ? onEnter(false) : enterRoom(key))}
        />
        {newRoom}
      </Poster>
    );
  }
  return (
    <Poster>
      <div role="alert">
        <h2>{wordRefusal(refusal)}</h2>
      </div>
      {(refusal === 'room-full' || refusal === 'room-locked') && watch}
      {refusal === 'moved' || refusal === 'bad-claim' ? (
        <Button onClick={() => onStartOver?.()}>{t().withoutIt}</Button>
      ) : (
        <Button icon="again" onClick={() => onEnter(refusal === 'too-many-spectators')}>
          {t().again}
        </Button>
      )}
      {newRoom}
    </Poster>
  );
}

/** It takes a tap, so that a chat app that opens the link for a preview does not use it up. */
export function ClaimDoor({ hasSeat, onTakeSeat }: { hasSeat: boolean; onTakeSeat(): void }): VNode {
  return (
    <Poster>
      <h2>{t().claim}</h2>
      <p>
        {t().claimMeans} {hasSeat && t().hasSeat}
      </p>
      <Button tone="primary" size="large" onClick={onTakeSeat}>
        {t().takeSeat}
      </Button>
      <Button onClick={() => goTo(null)}>{t().cancel}</Button>
    </Poster>
  );
}

export function Waiting(): VNode {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), SLOW_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <main class="waiting">
      <img src={logo} alt="" width={64} height={64} />
      <h1>{t().connecting}</h1>
      <p role="status">{isSlow && t().slow}</p>
    </main>
  );
}
