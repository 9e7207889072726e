import { t } from '@lingui/core/macro';
import type { Ms } from '@oscurilandia/core';
import type { State } from '@oscurilandia/protocol';
import type { VNode } from 'preact';
import { fewestPlayers } from '../../games/catalog.ts';
import { isolated } from '../../language/language.ts';
import { Button } from '../../ui/button.tsx';
import { newBotLevel } from '../menu/add-bot.tsx';
import { isHost, type RoomProps } from '../session.ts';

const DOUBLE_CLICK_MS: Ms = 500;

/** Shared by every such button, since the second click of two may land on another. */
let isStarting = false;

/** How many bots a start would have to add. */
export function emptyPlaces({ game, options, players }: State): number {
  return fewestPlayers(game, options) - players.filter(({ playsNext }) => playsNext).length;
}

interface StartButtonProps extends RoomProps {
  label: string;
  /** To change first. */
  options?: Record<string, unknown>;
}

/** The host's way to begin, which fills any empty place with a bot. Everyone else sees whom they wait for. */
export function StartButton({ session, state, label, options }: StartButtonProps): VNode {
  if (!isHost(state)) {
    return (
      <p class="panel awaiting-host" role="status">
        {wordWait(state)}
      </p>
    );
  }
  const missing = emptyPlaces(state);
  const start = async (): Promise<void> => {
    if (isStarting) return;
    isStarting = true;
    const pause = new Promise((resolve) => setTimeout(resolve, DOUBLE_CLICK_MS));
    if (!options || (await session.send({ type: 'configure', options })).ok) {
      for (let bot = 0; bot < missing; bot++) await session.send({ type: 'addBot', level: newBotLevel(state) });
      await session.send({ type: 'start' });
    }
    await pause;
    isStarting = false;
  };
  return (
    <Button tone="primary" size="large" icon={options ? 'next' : 'play'} onClick={start}>
      {missing > 0 ? t`Start against a bot` : label}
    </Button>
  );
}

function wordWait({ players, host: hostId, keepHost }: State): string {
  const host = players.find(({ id }) => id === hostId);
  if (!host) return t`Waiting for players…`;
  // A host who stays on may be running the room from the big screen.
  if (host.connected || keepHost) return t`Waiting for ${{ host: isolated(host.name) }} to start…`;
  return t`${{ host: isolated(host.name) }}, the host, is away. Someone else takes over within a minute.`;
}
