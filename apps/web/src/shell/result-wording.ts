import { t } from '@lingui/core/macro';
import type { PlayerId } from '@oscurilandia/core';
import { isSetUpFor, isWinFor, type MatchResult, personOf } from '@oscurilandia/core/room';
import { listingOf } from '../games/catalog.ts';
import { isolated, listed } from '../language/language.ts';
import type { Column, GameUi } from '../table/game-ui.ts';
import { teamName } from '../table/teams.tsx';
import { type Medallist, type Step, stepsOf } from './steps.ts';

export function namesOf(people: { name: string }[]): string {
  return listed(people.map(({ name }) => isolated(name)));
}

export function nameOf({ team, members }: Medallist): string {
  return team === null ? members[0].name : teamName(team);
}

/** The game, and its mode if it has them. */
export function playedIn(result: MatchResult): string {
  const listing = listingOf(result.game);
  const mode = listing?.presets?.find(({ options }) => isSetUpFor({ game: result.game, options }, result));
  const game = listing?.texts().name ?? result.game;
  return mode ? t`${game}: ${{ mode: mode.name() }}` : game;
}

export function verdictOf(result: MatchResult, you: PlayerId | null): string {
  if (result.counted && result.together) return result.together === 'won' ? t`Won together!` : t`Lost together`;
  const [winner, rival] = stepsOf(result)[0]?.medallists ?? [];
  if (!winner) return t`No contest`;
  if (result.placings.length === 1) return t`Match over`;
  if (rival || !isWinFor(result, winner.members[0].id)) return t`It’s a tie!`;
  if (winner.team !== null) return t`The ${{ team: nameOf(winner) }} win!`;
  return personOf(winner.members[0]) === you ? t`You win!` : t`${{ name: isolated(nameOf(winner)) }} wins!`;
}

/** Every winner, or winning team, as a list. With none, the verdict. */
export function winnersOf(result: MatchResult): string {
  const names = stepsOf(result)[0]?.medallists.map((winner) => isolated(nameOf(winner)));
  return names && result.winners.some((id) => isWinFor(result, id)) ? listed(names) : verdictOf(result, null);
}

/** Why it ended. It is empty for a match that simply ran its course. */
export function endingOf(result: MatchResult, ui: GameUi | undefined, discarded: number[] = []): string {
  if (discarded.includes(result.match)) return t`Struck from the totals`;
  const common: Record<string, string> = {
    'host-ended': t`The host ended the match.`,
    interrupted: t`The match could not go on, and ended as it stood.`,
  };
  const reason = ui?.wordEnding?.(result) ?? common[result.reason];
  return result.counted ? (reason ?? '') : `${reason ?? t`Nobody scored.`} ${t`It counts for nothing.`}`;
}

/** The score, what was left to play with, and then the game's own figures. */
export function columnsOf(result: MatchResult, ui: GameUi | undefined): [Column, ...Column[]] {
  const figure = (field: 'score' | 'reserve') => (player: PlayerId) =>
    result.placings.find(({ id }) => id === player)?.[field] ?? 0;
  const hasReserve = result.placings.some(({ reserve }) => reserve !== undefined);
  return [
    { heading: ui?.scoreName?.() ?? t`Points`, of: figure('score') },
    ...(hasReserve ? [{ heading: t`Eggs left`, of: figure('reserve'), breaksTies: true }] : []),
    ...(ui?.columns?.(result) ?? []),
  ];
}

/** What a step says of its score, and of what broke the tie if someone in another place has the same. */
export function linesOf(result: MatchResult, ui: GameUi, { rank, score, medallists }: Step): string[] {
  const [scored, ...others] = columnsOf(result, ui);
  const isLevel =
    result.teams.length === 0 && result.placings.some((other) => other.score === score && other.rank !== rank);
  const tieBreaks = others.filter(({ breaksTies }) => breaksTies && isLevel);
  const player = medallists[0]?.members[0].id ?? '';
  const line = (heading: string, figure: string | number): string => t`${heading}: ${figure}`;
  return [line(scored.heading, score), ...tieBreaks.map(({ heading, of }) => line(heading, of(player)))];
}
