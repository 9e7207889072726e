import { t } from '@lingui/core/macro';
import { TEAM_COUNTS } from '@oscurilandia/core/room';
import type { State } from '@oscurilandia/protocol';
import type { ComponentChildren, VNode } from 'preact';
import { catalog, listingOf } from '../../games/catalog.ts';
import { GamePicker } from '../../games/game-picker.tsx';
import type { GameUi } from '../../table/game-ui.ts';
import { Button } from '../../ui/button.tsx';
import { Choice } from '../../ui/choice.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { Invite, knownCode } from '../invite.tsx';
import { AddBot } from '../menu/add-bot.tsx';
import { Roster } from '../menu/roster.tsx';
import { isNightOver, readyMadeNight, setUp } from '../night/offers.ts';
import { isHost, type RoomProps } from '../session.ts';
import { Rules } from './rules.tsx';
import { emptyPlaces, StartButton } from './start-button.tsx';
import './lobby.css';

const Playlist = lazy(async () => (await import('../night/playlist.tsx')).Playlist);
const NewNightOffer = lazy(async () => (await import('../night/new-night.tsx')).NewNightOffer);

export function Lobby({
  session,
  state,
  ui,
  children,
}: RoomProps & { ui: GameUi; children: ComponentChildren }): VNode {
  const game = listingOf(state.game) ?? catalog[0];
  const hosts = isHost(state);
  const me = state.players.find(({ id }) => id === state.you);
  const hasPoints = state.players.some(({ total }) => total > 0);
  // Its champion is whoever does best in its own matches.
  const planNight = (): void => {
    const items = readyMadeNight();
    if (hasPoints) void session.send({ type: 'newNight' });
    void session.send({ type: 'playlist', items });
    if (items[0]) void session.send(setUp(items[0]));
  };
  return (
    <main class="lobby" data-role={hosts ? 'host' : me ? 'guest' : 'watcher'}>
      <div class="lobby-column">
        {hasPoints && (state.idleSince !== null || isNightOver(state)) && (
          <NewNightOffer session={session} state={state} />
        )}
        {knownCode(state) && (
          <section class="card stack lobby-invite">
            {me && <h2>{t`Invite your friends`}</h2>}
            <Invite state={state} />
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
        <section class="card stack lobby-game">
          <div class="lobby-heading">
            <h2>{game.texts().name}</h2>
            {hosts && state.playlist.length === 0 && (
              <Button size="small" icon="list" onClick={planNight}>
                {t`Play a whole night`}
              </Button>
            )}
          </div>
          {state.playlist.length > 0 && <Playlist session={session} state={state} />}
          {hosts ? (
            <GamePicker
              game={game}
              onPick={({ id }) => session.send({ type: 'configure', game: id, options: listingOf(id)?.options })}
            />
          ) : (
            <p class="quiet">{game.texts().blurb}</p>
          )}
          <div class="settings">
            <ui.Settings
              options={state.options}
              players={state.players}
              me={me}
              loadout={me?.loadout ?? null}
              configure={hosts ? (options) => session.send({ type: 'configure', game: game.id, options }) : undefined}
              setLoadout={
                me && ((loadout) => session.send({ type: 'loadout', loadout: loadout as Record<string, unknown> }))
              }
            />
            {state.teamPlay !== 'none' && game.seats.max > 2 && (
              <Choice
                label={t`Teams`}
                value={state.teams}
                options={TEAM_COUNTS}
                show={(count) => count || t({ message: 'None', context: 'teams' })}
                onChange={hosts ? (count) => session.send({ type: 'teams', count }) : undefined}
              />
            )}
          </div>
        </section>
      </div>
      <div class="lobby-column">
        <Rules ui={ui} options={state.options} teaches={me !== undefined} />
        <div class="lobby-start at-foot">
          <StartButton session={session} state={state} label={t`Start`} />
        </div>
        {children}
      </div>
    </main>
  );
}

function areTeamsUneven({ teams, players }: State): boolean {
  const playing = players.filter(({ playsNext }) => playsNext);
  const sizes = Array.from({ length: teams }, (_, team) => playing.filter((player) => player.team === team).length);
  return Math.max(...sizes) - Math.min(...sizes) > 1;
}
