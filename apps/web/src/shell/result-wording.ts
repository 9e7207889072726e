import type { PlayerId } from '@oscurilandia/core';
import { isSetUpFor, type MatchResult, type Placing } from '@oscurilandia/core/room';
import { listingOf } from '../games/catalog.ts';
import { isolated, language, translated } from '../language/language.ts';
import type { Column, GameUi } from '../table/game-ui.ts';
import { teamName } from '../table/teams.tsx';
import { type Medallist, stepsOf } from './steps.ts';

const t = translated({
  en: {
    youWin: 'You win!',
    wins: (name: string) => `${name} wins!`,
    teamWins: (team: string) => `The ${team} win!`,
    tie: 'It’s a tie!',
    over: 'Match over',
    void: 'No contest',
    uncounted: 'It counts for nothing.',
    hostEnded: 'The host ended the match.',
    interrupted: 'The match could not go on, and ended as it stood.',
    noScore: 'Nobody scored.',
    points: 'Points',
  },
  es: {
    youWin: '¡Ganaste!',
    wins: (name) => `¡Gana ${name}!`,
    teamWins: (team) => `¡Gana el equipo ${team}!`,
    tie: '¡Empate!',
    over: 'Fin de la partida',
    void: 'Partida nula',
    uncounted: 'No suma puntos.',
    hostEnded: 'El anfitrión terminó la partida.',
    interrupted: 'La partida no pudo seguir, y terminó como estaba.',
    noScore: 'Nadie anotó.',
    points: 'Puntos',
  },
});

export function nameOf({ team, members }: Medallist): string {
  return team === null ? members[0].name : teamName(team);
}

/** The game, and its mode if it has them. */
export function playedIn(result: MatchResult): string {
  const listing = listingOf(result.game);
  const mode = listing?.presets?.find(({ options }) => isSetUpFor({ game: result.game, options }, result));
  const game = listing?.texts().name ?? result.game;
  return mode ? `${game}: ${mode.name()}` : game;
}

export function verdictOf(result: MatchResult, you: PlayerId | null): string {
  const [winner, rival] = stepsOf(result)[0]?.medallists ?? [];
  if (!winner) return t().void;
  if (result.placings.length === 1) return t().over;
  if (rival) return t().tie;
  if (winner.team !== null) return t().teamWins(nameOf(winner));
  return winner.members[0].id === you ? t().youWin : t().wins(isolated(nameOf(winner)));
}

/** Every winner, or winning team, as a list. */
export function winnersOf(result: MatchResult): string {
  const names = stepsOf(result)[0]?.medallists.map((winner) => isolated(nameOf(winner)));
  return names ? new Intl.ListFormat(language.value).format(names) : t().void;
}

/** Why it ended. It is empty for a match that simply ran its course. */
export function endingOf(result: MatchResult, ui: GameUi | undefined): string {
  const common: Record<string, string> = { 'host-ended': t().hostEnded, interrupted: t().interrupted };
  const reason = ui?.wordEnding?.(result) ?? common[result.reason];
  return result.counted ? (reason ?? '') : `${reason ?? t().noScore} ${t().uncounted}`;
}

/** The score, and then the game's own figures. */
export function columnsOf(result: MatchResult, ui: GameUi | undefined): Column[] {
  const scoreOf = (player: PlayerId): number => result.placings.find(({ id }) => id === player)?.score ?? 0;
  return [{ heading: ui?.scoreName?.() ?? t().points, of: scoreOf }, ...(ui?.columns?.(result) ?? [])];
}

/** A match that did not count gives nobody a place. */
export function rowsOf({ placings, counted }: MatchResult): (Omit<Placing, 'rank'> & { rank: number | null })[] {
  return placings.map((placing) => ({ ...placing, rank: counted ? placing.rank : null }));
}
