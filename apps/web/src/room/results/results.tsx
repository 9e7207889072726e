import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { GameUi } from '../../games/game-ui.ts';
import { HistoryButton } from '../../history/history-button.tsx';
import { isolated, translated } from '../../language/language.ts';
import { ReplayLink } from '../../replay/replay-link.tsx';
import { playSound } from '../../sound/sounds.ts';
import { Button } from '../../ui/button.tsx';
import { StartButton } from '../lobby/start-button.tsx';
import { standingsOf } from '../match/leaderboard.tsx';
import { isHost, type RoomProps } from '../session.ts';
import { rankTeams, TeamStandings, teamName } from '../teams.tsx';
import { Confetti, Podium } from './podium.tsx';
import { ScoreTable } from './score-table.tsx';
import './results.css';

const t = translated({
  en: {
    youWin: 'You win!',
    wins: (name: string) => `${name} wins!`,
    teamWins: (team: string) => `The ${team} win!`,
    tie: 'It’s a tie!',
    over: 'Match over',
    match: 'This match',
    points: 'Points',
    evening: 'Tonight',
    rematch: 'Rematch',
    lobby: 'Change game or settings',
    board: 'See the board',
  },
  es: {
    youWin: '¡Ganaste!',
    wins: (name) => `¡Gana ${name}!`,
    teamWins: (team) => `¡Gana el equipo ${team}!`,
    tie: '¡Empate!',
    over: 'Fin de la partida',
    match: 'Esta partida',
    points: 'Puntos',
    evening: 'Noche',
    rematch: 'Revancha',
    lobby: 'Cambiar juego o ajustes',
    board: 'Ver el tablero',
  },
});

export function Results({ session, state, ui, onShowBoard }: RoomProps & { ui: GameUi; onShowBoard(): void }): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  const table = session.tableOf(state);
  const standings = standingsOf(state);
  const [winner, second] = standings;
  const verdict = (): string => {
    if (!winner || !second) return t().over;
    const [bestTeam, nextTeam] = rankTeams(standings);
    if (bestTeam && nextTeam) return nextTeam.rank === 1 ? t().tie : t().teamWins(teamName(bestTeam.team));
    if (second.rank === 1) return t().tie;
    return winner.id === state.you ? t().youWin : t().wins(isolated(winner.name));
  };
  const sequel = isHost(state) ? ui.sequel?.(state.options) : undefined;
  const startWith = async (options: object): Promise<void> => {
    if ((await session.send({ type: 'configure', options: { ...options } })).ok) await session.send({ type: 'start' });
  };
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    playSound('fanfare');
  }, []);
  return (
    <main class="results">
      <div class="results-stage">
        <h2 ref={heading} class="shout" tabIndex={-1}>
          {verdict()}
        </h2>
        <Podium standings={standings} />
        <Confetti />
      </div>
      <section class="card stack results-table">
        <TeamStandings players={standings} />
        <ScoreTable
          caption={t().match}
          you={state.you}
          rows={standings}
          columns={[
            { heading: t().points, of: (id) => table.player(id).score },
            ...(ui.statistics?.(state.view) ?? []),
            { heading: t().evening, of: (id) => table.player(id).total },
          ]}
        />
        <div class="row">
          {isHost(state) && (
            <Button size="small" icon="dice" onClick={() => session.send({ type: 'lobby' })}>
              {t().lobby}
            </Button>
          )}
          <Button size="small" icon="grid" onClick={onShowBoard}>
            {t().board}
          </Button>
          <ReplayLink watchKey={state.watchKey} match={state.matchesPlayed} />
          <HistoryButton state={state} />
        </div>
      </section>
      {ui.Summary && (
        <div class="results-summary">
          <ui.Summary table={table} />
        </div>
      )}
      <div class="results-start">
        <StartButton session={session} state={state} botLevel="normal" label={t().rematch} />
        {sequel && (
          <Button tone="primary" size="large" icon="next" onClick={() => startWith(sequel.options)}>
            {sequel.label}
          </Button>
        )}
      </div>
    </main>
  );
}
