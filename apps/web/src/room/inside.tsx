import { t } from '@lingui/core/macro';
import type { PlayerId } from '@oscurilandia/core';
import { isClass } from '@oscurilandia/core/room';
import type { State } from '@oscurilandia/protocol';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { isBigScreen } from '../browser/big-screen.ts';
import { leadsMusic, useMusic } from '../sound/music.ts';
import type { GameUi } from '../table/game-ui.ts';
import { Button } from '../ui/button.tsx';
import { FaultBoundary } from '../ui/fault-boundary.tsx';
import { lazy } from '../ui/lazy.tsx';
import { Invite, knownCode } from './invite.tsx';
import { Lobby } from './lobby/lobby.tsx';
import { HandoverButton } from './menu/handover-button.tsx';
import { FloatingReactions } from './reactions.tsx';
import { isHost, type RoomProps } from './session.ts';
import { LobbyStage } from './stage/lobby-stage.tsx';
import { TopBar } from './top-bar.tsx';
import { useRoomNews } from './use-room-news.ts';
import './inside.css';

/** How long the last board stays up before the podium takes its place. */
const LAST_LOOK_MS = 3500;

const Results = lazy(async () => (await import('./results/results.tsx')).Results);
const ScreenLobby = lazy(async () => (await import('./screen/screen-lobby.tsx')).ScreenLobby);
const RealNameDialog = lazy(async () => (await import('./dialogs/real-name.tsx')).RealNameDialog);

export function Inside({ session, state, onTakeSeat }: RoomProps & { onTakeSeat(): void }): VNode {
  const ui = session.uiOf(state.game);
  useRoomNews(state);
  useRoomMusic(state);
  return (
    <>
      <TopBar session={session} state={state} onTakeSeat={onTakeSeat} />
      {ui ? (
        <FaultBoundary retryOn={`${state.game} ${state.phase}`}>
          <Screen session={session} state={state} ui={ui} />
        </FaultBoundary>
      ) : (
        <Loading hasFailed={session.games.value[state.game] === 'failed'} />
      )}
      {isUnnamedPupil(state) && <RealNameDialog session={session} state={state} />}
      <FloatingReactions session={session} state={state} />
    </>
  );
}

function isUnnamedPupil({ house, players, you, host }: State): boolean {
  return isClass(house) && you !== host && players.some(({ id, realName }) => id === you && !realName);
}

/** The results have their own. */
function useRoomMusic({ phase, paused, players, spectators, you }: State): void {
  // Someone alone in a lobby is waiting for friends, whose phones are about to be beside theirs.
  const isSolo = phase !== 'lobby' && spectators === 0 && players.every(({ id, bot }) => id === you || bot !== null);
  const leads = isBigScreen.value || isSolo;
  useEffect(() => {
    leadsMusic.value = leads;
  }, [leads]);
  useMusic(phase === 'lobby' ? 'lobby' : phase === 'playing' && !paused ? 'match' : undefined);
}

function Screen({ session, state, ui }: RoomProps & { ui: GameUi }): VNode {
  const { phase, result } = state;
  const [showsBoard, setShowsBoard] = useState(phase === 'playing');
  const isFresh = useRef(false);
  if (phase === 'playing') isFresh.current = true;
  const isShowingEnd = ui.isShowingEnd?.() ?? false;
  useEffect(() => {
    if (phase !== 'finished') return setShowsBoard(phase === 'playing');
    Results.load();
    if (isShowingEnd) return undefined;
    const timer = setTimeout(() => setShowsBoard(false), showsBoard ? LAST_LOOK_MS : 0);
    return () => clearTimeout(timer);
  }, [phase, isShowingEnd]);

  if (phase === 'lobby' || state.view === null) {
    if (isBigScreen.value) return <ScreenLobby session={session} state={state} ui={ui} />;
    return (
      <>
        <Lobby session={session} state={state} ui={ui} />
        <LobbyStage session={session} state={state} />
      </>
    );
  }
  const hasPodium = !ui.ranksNobody?.(state.view);
  if (result && !showsBoard && hasPodium) {
    const showBoard = (): void => {
      isFresh.current = false;
      setShowsBoard(true);
    };
    return (
      <Results
        session={session}
        state={state}
        ui={ui}
        result={result}
        isFresh={isFresh.current}
        onShowBoard={showBoard}
      />
    );
  }
  // One match keeps its screen until the podium, and a rematch gets a fresh one.
  const match = state.matchesPlayed + (phase === 'playing' ? 1 : 0);
  const invite = state.you === null && knownCode(state) ? <Invite state={state} place="match" /> : undefined;
  const handover = (player: PlayerId): VNode => <HandoverButton session={session} state={state} player={player} />;
  const room = state.you === null ? undefined : { invite: <Invite state={state} />, handover };
  const isOverseer = ui.oversees?.(state.view);
  return (
    <main class="playing" data-over={phase === 'finished' ? (isFresh.current ? 'untold' : 'told') : undefined}>
      <ui.Match key={`${state.game} ${match}`} table={{ ...session.tableOf(state), invite, room }} />
      {state.paused && (
        <div class="paused" data-aside={isOverseer || undefined}>
          <h2 class="shout">{t`Paused`}</h2>
          {isHost(state) && (
            <Button
              tone="primary"
              size={isOverseer ? 'small' : 'large'}
              icon="play"
              onClick={() => session.send({ type: 'resume' })}
            >
              {t`Resume`}
            </Button>
          )}
        </div>
      )}
      {phase === 'finished' && (hasPodium || isHost(state)) && (
        <div class="to-results">
          {hasPodium ? (
            <Button tone="primary" icon="crown" onClick={() => setShowsBoard(false)}>
              {t`Results`}
            </Button>
          ) : (
            <Button icon="dice" onClick={() => session.send({ type: 'lobby' })}>{t`Change game or settings`}</Button>
          )}
        </div>
      )}
    </main>
  );
}

function Loading({ hasFailed }: { hasFailed: boolean }): VNode {
  return (
    <main class="waiting">
      <h2>{hasFailed ? t`The game could not be loaded.` : t`Loading the game…`}</h2>
      {hasFailed && (
        <Button tone="primary" icon="again" onClick={() => location.reload()}>
          {t`Reload`}
        </Button>
      )}
    </main>
  );
}
