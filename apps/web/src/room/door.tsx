import { t } from '@lingui/core/macro';
import type { ConnectRefusal, Dismissal } from '@oscurilandia/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import logo from '../art/logo.svg';
import { isForgetful } from '../browser/remembered.ts';
import { goTo } from '../browser/route.ts';
import { enterRoom } from '../shell/enter-room.ts';
import { isNameNew } from '../shell/identity.ts';
import { NameField } from '../shell/name-field.tsx';
import { Poster } from '../shell/poster.tsx';
import { wordRefusal } from '../table/refusals.ts';
import { Button } from '../ui/button.tsx';
import { lazy } from '../ui/lazy.tsx';
import { useTimeout } from '../ui/use-timeout.ts';

const CodeForm = lazy(async () => (await import('../shell/code-form.tsx')).CodeForm);

const SLOW_MS = 2500;

interface DoorProps {
  roomKey: string;
  refusal?: ConnectRefusal | Dismissal;
  onEnter(watch: boolean): void;
  onStartOver?(): void;
}

export function Door({ roomKey, refusal, onEnter, onStartOver }: DoorProps): VNode {
  const watch = (
    <Button tone={refusal === 'room-full' ? 'primary' : 'plain'} icon="eye" onClick={() => onEnter(true)}>
      {t`Just watch`}
    </Button>
  );
  if (refusal === undefined || refusal === 'bad-name' || refusal === 'rude-name') {
    const join = (event: Event): void => {
      event.preventDefault();
      isNameNew.value = true;
      onEnter(false);
    };
    return (
      <Poster>
        <h2>{t`You are invited!`}</h2>
        <form class="stack" onSubmit={join}>
          <NameField refusal={refusal && wordRefusal(refusal)} />
          {isForgetful && (
            <p class="quiet">{t`This browser blocks site data, so your seat lasts only as long as this tab.`}</p>
          )}
          <Button type="submit" tone="primary" size="large">
            {t`Join the room`}
          </Button>
        </form>
        {watch}
      </Poster>
    );
  }
  const newRoom = <Button onClick={() => goTo(null)}>{t`Make a new room`}</Button>;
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
        <Button onClick={() => onStartOver?.()}>{t`Go in without that seat`}</Button>
      ) : (
        <Button icon="again" onClick={() => onEnter(refusal === 'too-many-spectators')}>
          {t`Try again`}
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
      <h2>{t`Move the seat here?`}</h2>
      <p>
        {t`It comes with its name and points, and the other device loses it.`}{' '}
        {hasSeat && t`You give up any other seat that this browser has in the room.`}
      </p>
      <Button tone="primary" size="large" onClick={onTakeSeat}>
        {t`Take the seat`}
      </Button>
      <Button onClick={() => goTo(null)}>{t`Cancel`}</Button>
    </Poster>
  );
}

export function Waiting(): VNode {
  const [isSlow, setSlow] = useState(false);
  useTimeout(() => setSlow(true), SLOW_MS);
  return (
    <main class="waiting">
      <img src={logo} alt="" width={64} height={64} />
      <h1>{t`Connecting…`}</h1>
      <p role="status">
        {isSlow && t`No answer yet. Still trying: you need do nothing. If it lasts, try another network.`}
      </p>
    </main>
  );
}
