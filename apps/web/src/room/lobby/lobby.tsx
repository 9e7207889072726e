import type { BotLevel } from '@oscurilandia/core';
import { TEAM_COUNTS } from '@oscurilandia/core/room';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { catalog, listingOf } from '../../games/catalog.ts';
import { GamePicker } from '../../games/game-picker.tsx';
import type { GameUi } from '../../games/game-ui.ts';
import { translated } from '../../language/language.ts';
import { Choice } from '../../ui/choice.tsx';
import { Invite, knownCode } from '../invite.tsx';
import { AddBot } from '../menu/add-bot.tsx';
import { Roster } from '../menu/roster.tsx';
import { isHost, type RoomProps } from '../session.ts';
import { Rules } from './rules.tsx';
import { StartButton } from './start-button.tsx';
import './lobby.css';

const t = translated({
  en: { invite: 'Invite your friends', here: 'Who is here', teams: 'Teams', noTeams: 'None', start: 'Start' },
  es: { invite: 'Invita a tus amigos', here: 'Quién está', teams: 'Equipos', noTeams: 'No', start: 'Empezar' },
});

export function Lobby({ session, state, ui }: RoomProps & { ui: GameUi }): VNode {
  const [botLevel, setBotLevel] = useState<BotLevel>('normal');
  const game = listingOf(state.game) ?? catalog[0];
  const hosts = isHost(state);
  const me = state.players.find(({ id }) => id === state.you);
  return (
    <main class="lobby" data-role={hosts ? 'host' : me ? 'guest' : 'watcher'}>
      <div class="lobby-column">
        {knownCode(state) && (
          <section class="card stack lobby-invite">
            {me && <h2>{t().invite}</h2>}
            <Invite state={state} />
          </section>
        )}
        <section class="card stack lobby-people">
          <h2>
            {t().here} <span class="tag">{state.players.length}</span>
          </h2>
          <Roster session={session} state={state} />
          {hosts && <AddBot session={session} level={botLevel} onLevel={setBotLevel} />}
        </section>
      </div>
      <div class="lobby-column">
        <section class="card stack lobby-game">
          <h2>{game.texts().name}</h2>
          {hosts ? (
            <GamePicker game={game} onPick={({ id }) => session.send({ type: 'configure', game: id })} />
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
            {game.seats.max > 2 && (
              <Choice
                label={t().teams}
                value={state.teams}
                options={TEAM_COUNTS}
                show={(count) => count || t().noTeams}
                onChange={hosts ? (count) => session.send({ type: 'teams', count }) : undefined}
              />
            )}
          </div>
        </section>
      </div>
      <div class="lobby-column">
        <Rules ui={ui} options={state.options} teaches={me !== undefined} />
        <div class="lobby-start">
          <StartButton session={session} state={state} botLevel={botLevel} label={t().start} />
        </div>
      </div>
    </main>
  );
}
