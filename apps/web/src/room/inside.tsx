import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { GameUi } from '../games/game-ui.ts';
import { translated } from '../language/language.ts';
import { Button } from '../ui/button.tsx';
import { Lobby } from './lobby/lobby.tsx';
import { FloatingReactions } from './reactions.tsx';
import { Results } from './results/results.tsx';
import { isHost, type RoomProps } from './session.ts';
import { TopBar } from './top-bar.tsx';
import { useRoomNews } from './use-room-news.ts';
import './inside.css';

/** How long the last board stays up before the podium takes its place. */
const LAST_LOOK_MS = 3500;

const t = translated({
  en: {
    loading: 'Loading the game…',
    failed: 'The game could not be loaded.',
    reload: 'Reload',
    paused: 'Paused',
    resume: 'Resume',
    results: 'Results',
  },
  es: {
    loading: 'Cargando el juego…',
    failed: 'No se pudo cargar el juego.',
    reload: 'Recargar',
    paused: 'En pausa',
    resume: 'Continuar',
    results: 'Resultados',
  },
});

export function Inside({ session, state, onTakeSeat }: RoomProps & { onTakeSeat(): void }): VNode {
  const ui = session.uiOf(state.game);
  useRoomNews(state);
  return (
    <>
      <TopBar session={session} state={state} onTakeSeat={onTakeSeat} />
      {ui ? (
        <Screen session={session} state={state} ui={ui} />
      ) : (
        <Loading hasFailed={session.games.value[state.game] === 'failed'} />
      )}
      <FloatingReactions session={session} state={state} />
    </>
  );
}

function Screen({ session, state, ui }: RoomProps & { ui: GameUi }): VNode {
  const { phase } = state;
  const [showsBoard, setShowsBoard] = useState(phase === 'playing');
  const isShowingEnd = ui.isShowingEnd?.() ?? false;
  useEffect(() => {
    if (phase !== 'finished') return setShowsBoard(phase === 'playing');
    if (isShowingEnd) return undefined;
    const timer = setTimeout(() => setShowsBoard(false), showsBoard ? LAST_LOOK_MS : 0);
    return () => clearTimeout(timer);
  }, [phase, isShowingEnd]);

  if (phase === 'lobby' || state.view === null) return <Lobby session={session} state={state} ui={ui} />;
  if (phase === 'finished' && !showsBoard) {
    return <Results session={session} state={state} ui={ui} onShowBoard={() => setShowsBoard(true)} />;
  }
  // One match keeps its screen until the podium, and a rematch gets a fresh one.
  const match = state.matchesPlayed + (phase === 'playing' ? 1 : 0);
  return (
    <main class="playing">
      <ui.Match key={`${state.game} ${match}`} table={session.tableOf(state)} />
      {state.paused && (
        <div class="paused">
          <h2 class="shout">{t().paused}</h2>
          {isHost(state) && (
            <Button tone="primary" size="large" icon="play" onClick={() => session.send({ type: 'resume' })}>
              {t().resume}
            </Button>
          )}
        </div>
      )}
      {phase === 'finished' && (
        <div class="to-results">
          <Button tone="primary" icon="crown" onClick={() => setShowsBoard(false)}>
            {t().results}
          </Button>
        </div>
      )}
    </main>
  );
}

function Loading({ hasFailed }: { hasFailed: boolean }): VNode {
  return (
    <main class="waiting">
      <h2>{hasFailed ? t().failed : t().loading}</h2>
      {hasFailed && (
        <Button tone="primary" icon="again" onClick={() => location.reload()}>
          {t().reload}
        </Button>
      )}
    </main>
  );
}
