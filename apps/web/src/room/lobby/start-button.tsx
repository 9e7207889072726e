import type { BotLevel } from '@oscurilandia/core';
import type { VNode } from 'preact';
import { listingOf } from '../../games/catalog.ts';
import { isolated, translated } from '../../language/language.ts';
import { Button } from '../../ui/button.tsx';
import { isHost, type RoomProps } from '../session.ts';

const t = translated({
  en: {
    againstBot: 'Start against a bot',
    waiting: (host: string) => `Waiting for ${host} to start…`,
    noHost: 'Waiting for players…',
  },
  es: {
    againstBot: 'Empezar contra un bot',
    waiting: (host) => `Esperando a que ${host} empiece…`,
    noHost: 'Esperando jugadores…',
  },
});

/** The host's way to begin, which fills any empty place with a bot. Everyone else sees whom they wait for. */
export function StartButton({
  session,
  state,
  botLevel,
  label,
}: RoomProps & { botLevel: BotLevel; label: string }): VNode {
  if (!isHost(state)) {
    const host = state.players.find(({ id }) => id === state.host);
    return <p class="panel awaiting-host">{host ? t().waiting(isolated(host.name)) : t().noHost}</p>;
  }
  const missing = (listingOf(state.game)?.seats.min ?? 1) - state.players.filter(({ playsNext }) => playsNext).length;
  const start = async (): Promise<void> => {
    for (let bot = 0; bot < missing; bot++) await session.send({ type: 'addBot', level: botLevel });
    await session.send({ type: 'start' });
  };
  return (
    <Button tone="primary" size="large" icon="play" onClick={start}>
      {missing > 0 ? t().againstBot : label}
    </Button>
  );
}
