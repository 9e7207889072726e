import { plural, t } from '@lingui/core/macro';
import type { Ms } from '@oscurilandia/core';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { catalog, listingOf } from '../../games/catalog.ts';
import type { GameUi } from '../../table/game-ui.ts';
import { Switch } from '../../ui/choice.tsx';
import { useTimeout } from '../../ui/use-timeout.ts';
import { Invite, knownCode } from '../invite.tsx';
import { StartButton } from '../lobby/start-button.tsx';
import { isHost, type RoomProps } from '../session.ts';
import { LobbyStage } from '../stage/lobby-stage.tsx';
import './screen-lobby.css';

const RULE_MS: Ms = 7000;

/** The way in, the rules one at a time, and the plaza filling up. */
export function ScreenLobby({ session, state, ui }: RoomProps & { ui: GameUi }): VNode {
  const game = listingOf(state.game) ?? catalog[0];
  const name = ui.variant?.(state.options) ?? game.texts().name;
  const host = state.players.find(({ id }) => id === state.host);
  const playing = state.players.filter(({ playsNext }) => playsNext).length;
  const { playlist } = state;
  const played = playlist.filter(({ isPlayed }) => isPlayed).length;
  // Such a host may close their own tab, and still run the room from here.
  const setOnlyHosting = (isOn: boolean): void => {
    void session.send({ type: 'pick', plays: !isOn });
    void session.send({ type: 'keepHost', keep: isOn });
  };
  return (
    <main class="screen-lobby">
      <div class="screen-bill">
        {knownCode(state) && (
          <div class="card screen-invite">
            <Invite state={state} place="screen" />
          </div>
        )}
        <div class="screen-game">
          <h2 class="shout">
            {name}{' '}
            {played < playlist.length && (
              <small>{t`Match ${{ match: played + 1 }} of ${{ all: playlist.length }}`}</small>
            )}
          </h2>
          <RuleOnShow key={name} rules={ui.rules(state.options)} />
          <div class="screen-start">
            {playing > 0 && <StartButton session={session} state={state} label={t`Start`} />}
            <p>{plural(playing, { one: '# player', other: '# players' })}</p>
            {isHost(state) && (
              <Switch
                label={t`I am only hosting`}
                isOn={state.keepHost && host?.sitsOut === true}
                onChange={setOnlyHosting}
              />
            )}
          </div>
        </div>
      </div>
      {playing === 0 && <p class="screen-empty shout">{t`The plaza is waiting for you`}</p>}
      <LobbyStage session={session} state={state} />
    </main>
  );
}

function RuleOnShow({ rules }: { rules: ReturnType<GameUi['rules']> }): VNode {
  const [turn, setTurn] = useState(0);
  useTimeout(() => setTurn(turn + 1), RULE_MS, [turn]);
  return (
    <ol class="card screen-rules">
      {rules.map(({ picture, title, text }, index) => (
        <li key={picture} data-shown={index === turn % rules.length || undefined}>
          <img src={picture} alt="" width={160} height={120} />
          <div>
            <h3>
              <span>{index + 1}</span> {title}
            </h3>
            <p>{text}</p>
          </div>
        </li>
      ))}
    </ol>
  );
}
