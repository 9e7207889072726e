import { t } from '@lingui/core/macro';
import { byScore, type Ms, type PlayerId, ranked } from '@oscurilandia/core';
import { rankTeams } from '@oscurilandia/core/room';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isBigScreen } from '../browser/big-screen.ts';
import { isolated } from '../language/language.ts';
import { Button } from '../ui/button.tsx';
import { Avatar, Figure, Name } from '../ui/player.tsx';
import type { TableState } from './game-ui.ts';
import { standingsOf, teamsOf } from './standings.ts';
import { Crest, TeamStandings, teamName } from './teams.tsx';
import './round-report.css';

const ROWS = { near: 5, far: 6 };
const WINNERS_DRAWN = 3;
const ROW_AFTER_MS: Ms = 90;

interface RoundReportProps {
  state: TableState;
  /** Such as "Round 2 of 3". */
  title: string;
  /** Each player's points in the round. Their scores already include them. */
  gained: Readonly<Record<PlayerId, number>>;
}

/** Who won a round, and what it did to the standings. It covers the `board` of a `MatchLayout`, and needs 5 s. */
export function RoundReport({ state, title, gained }: RoundReportProps): VNode | null {
  const [isDismissed, setDismissed] = useState(false);
  if (isDismissed) return null;
  const standings = standingsOf(state);
  const gainOf = ({ id }: { id: PlayerId }): number => gained[id] ?? 0;
  const before = ranked(
    standings.map((player) => ({ id: player.id, score: player.score - gainOf(player) })),
    byScore,
  );
  const isFirstRound = before.every(({ score }) => score === 0);
  const teams = teamsOf(state);
  const rows = standings.slice(0, (isBigScreen.value ? ROWS.far : ROWS.near) - Math.ceil(teams.length / 2));
  const own = standings.find(({ id }) => id === state.you);
  if (own && !rows.includes(own)) rows.splice(-1, 1, own);
  const rowsBefore = before.filter(({ id }) => rows.some((row) => row.id === id));

  const round = standings.map((player) => ({ ...player, score: gainOf(player) }));
  const bestTeams = rankTeams(round).filter(({ rank, score }) => rank === 1 && score > 0);
  const winners = ranked(round, byScore).filter(({ rank, score, team }) =>
    team === null ? rank === 1 && score > 0 : bestTeams.some((best) => best.team === team),
  );
  const verdict = (): string => {
    const [winner] = winners;
    if (!winner) return t`Nobody scored`;
    if (winner.team !== null && bestTeams.length === 1) return t`The ${{ team: teamName(winner.team) }} win the round!`;
    if (winners.length > 1) return t`The round is shared!`;
    return winner.id === state.you ? t`You win the round!` : t`${{ name: isolated(winner.name) }} wins the round!`;
  };

  return (
    <div class="round-report">
      <section class="card" aria-label={title}>
        <header>
          <div class="round-winners">
            {winners.slice(0, WINNERS_DRAWN).map((winner) => (
              <Figure key={winner.id} of={winner} pose="cheering" />
            ))}
          </div>
          <div role="status">
            <p>{title}</p>
            <h2>{verdict()}</h2>
          </div>
          {!isBigScreen.value && (
            <Button size="small" icon="close" label={t`See the board`} onClick={() => setDismissed(true)} />
          )}
        </header>
        <TeamStandings teams={teams} />
        <ol class="round-rows">
          {rows.map((player, place) => {
            const placeBefore = rowsBefore.findIndex(({ id }) => id === player.id);
            const climbed = isFirstRound ? 0 : (rowsBefore[placeBefore]?.rank ?? 0) - player.rank;
            return (
              <li
                key={player.id}
                data-you={player === own || undefined}
                style={{ '--from': isFirstRound ? 0 : placeBefore - place, '--after': `${place * ROW_AFTER_MS}ms` }}
              >
                <b>{player.rank}</b>
                <Avatar of={player} />
                <Crest team={player.team} />
                <Name of={player} />
                {climbed !== 0 && (
                  <span class="round-move" data-up={climbed > 0 || undefined}>
                    <span class="unseen">
                      {climbed > 0 ? t`up ${{ places: climbed }}` : t`down ${{ places: -climbed }}`}
                    </span>
                    <span aria-hidden="true">{Math.abs(climbed)}</span>
                  </span>
                )}
                <span class="round-gain">+{gainOf(player)}</span>
                {!isFirstRound && <strong>{player.score}</strong>}
              </li>
            );
          })}
        </ol>
      </section>
    </div>
  );
}
