import { t } from '@lingui/core/macro';
import { championsOf, tonightOf } from '@oscurilandia/core/room';
import type { State } from '@oscurilandia/protocol';
import type { VNode } from 'preact';
import type { GameUi } from '../../table/game-ui.ts';
import { Button } from '../../ui/button.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { BigScreenLink, Invite, knownCode } from '../invite.tsx';
import { AddBot } from '../menu/add-bot.tsx';
import { Roster } from '../menu/roster.tsx';
import { isNightOver } from '../night/offers.ts';
import { isHost, type RoomProps } from '../session.ts';
import { NextMatch } from './next-match.tsx';
import { Rules } from './rules.tsx';
import { emptyPlaces, StartButton } from './start-button.tsx';
import './lobby.css';

const NewNightOffer = lazy(async () => (await import('../dialogs/new-night.tsx')).NewNightOffer);

export function Lobby({ session, state, ui }: RoomProps & { ui: GameUi }): VNode {
  const hosts = isHost(state);
  const isSeated = state.you !== null;
  const hasPoints = championsOf(tonightOf(state)).length > 0;
  return (
    <main class="lobby" data-role={hosts ? 'host' : isSeated ? 'guest' : 'watcher'}>
      <div class="lobby-column">
        {hasPoints && (state.idleSince !== null || isNightOver(state)) && (
          <NewNightOffer session={session} state={state} />
        )}
        {knownCode(state) && (
          <section class="card stack lobby-invite">
            {isSeated && (
              <div class="lobby-heading">
                <h2>{t`Invite friends`}</h2>
                <BigScreenLink state={state} />
              </div>
            )}
            <Invite state={state} place="lobby" />
          </section>
        )}
        <section class="card stack lobby-people">
          <h2>
            {t`Who is here`} <span class="tag">{state.players.length}</span>
          </h2>
          <Roster session={session} state={state} />
          {hosts && areTeamsUneven(state) && (
            <Button size="small" icon="dice" onClick={() => session.send({ type: 'teams', count: state.teams })}>
              {t`Even out the teams`}
            </Button>
          )}
          {hosts && (
            <AddBot
              session={session}
              state={state}
              showsLevel={emptyPlaces(state) > 0 || state.players.some(({ bot }) => bot)}
            />
          )}
        </section>
      </div>
      <div class="lobby-column">
        <NextMatch session={session} state={state} ui={ui} />
        <div class="lobby-start at-foot">
          <StartButton session={session} state={state} label={t`Start`} />
        </div>
      </div>
      <div class="lobby-column lobby-rules">
        <Rules ui={ui} options={state.options} teaches={isSeated} />
      </div>
    </main>
  );
}

function areTeamsUneven({ teams, players }: State): boolean {
  const playing = players.filter(({ playsNext }) => playsNext);
  const sizes = Array.from({ length: teams }, (_, team) => playing.filter((player) => player.team === team).length);
  return Math.max(...sizes) - Math.min(...sizes) > 1;
}
