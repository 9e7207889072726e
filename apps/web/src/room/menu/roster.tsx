import { t } from '@lingui/core/macro';
import type { PlayerId } from '@oscurilandia/core';
import type { PlayerView } from '@oscurilandia/core/room';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isolated } from '../../language/language.ts';
import { Crest } from '../../table/teams.tsx';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { Avatar, Name, RealName } from '../../ui/player.tsx';
import { isHost, type RoomProps } from '../session.ts';
import { levelName } from './add-bot.tsx';
import './roster.css';

const SeatDialog = lazy(async () => (await import('../dialogs/seat-dialog.tsx')).SeatDialog);

/** Everyone with a seat. You can change your own, and the host anyone's. */
export function Roster({ session, state }: RoomProps): VNode {
  const [editedId, setEditedId] = useState<PlayerId>();
  const edited = state.players.find(({ id }) => id === editedId);
  const hosts = isHost(state);
  const notesOn = (player: PlayerView): string =>
    [
      player.id === state.you && t`you`,
      player.bot && levelName(player.bot),
      player.isProgram && t`bot`,
      player.connected ? !player.playsNext && t`sits out` : t`away`,
      player.total > 0 &&
        (state.idleSince === null ? t`${{ points: player.total }} tonight` : t`${{ points: player.total }} last time`),
    ]
      .filter(Boolean)
      .join(' · ');
  return (
    <>
      <ul class="roster">
        {[...state.players]
          .sort((a, b) => (a.team ?? 0) - (b.team ?? 0))
          .map((player) => (
            <li key={player.id} data-away={!player.connected || undefined}>
              <Avatar of={player} />
              <div>
                <p>
                  <Crest team={player.team} />
                  <Name of={player} />
                  {player.id === state.host && <Icon name="crown" label={t`host`} />}
                </p>
                {player.realName && (
                  <p>
                    <RealName of={player} />
                  </p>
                )}
                <p class="quiet">{notesOn(player)}</p>
              </div>
              {(hosts || player.id === state.you) && (
                <Button
                  tone="ghost"
                  icon="edit"
                  label={t`Options for ${{ name: isolated(player.name) }}`}
                  onClick={() => setEditedId(player.id)}
                />
              )}
            </li>
          ))}
      </ul>
      {hosts && state.removed.length > 0 && (
        <>
          <h3>{t`Removed`}</h3>
          <ul class="stack">
            {state.removed.map((player) => (
              <li key={player.id} class="row">
                <Name of={player} />
                <RealName of={player} />
                <Button size="small" onClick={() => session.send({ type: 'readmit', player: player.id })}>
                  {t`Let back in`}
                </Button>
              </li>
            ))}
          </ul>
        </>
      )}
      {edited && <SeatDialog session={session} state={state} player={edited} onClose={() => setEditedId(undefined)} />}
    </>
  );
}
