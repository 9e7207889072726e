import type { PlayerId } from '@oscurilandia/core';
import type { MatchResult } from '@oscurilandia/core/room';
import type { AwardOffer } from './game-ui.ts';

/** What a result says of each player, in a game whose facts have `players`. An old result says nothing. */
export function playerFacts<Facts>({ facts }: MatchResult): [PlayerId, Facts][] {
  return Object.entries((facts as { players?: Record<PlayerId, Facts> }).players ?? {});
}

/** A column for each heading, unless the result has no facts. */
export function factColumns<Facts>(
  result: MatchResult,
  readers: Record<string, (facts: Facts) => string | number>,
): { heading: string; of(player: PlayerId): string | number }[] {
  const byPlayer = new Map(playerFacts<Facts>(result));
  return Object.entries(byPlayer.size > 0 ? readers : {}).map(([heading, read]) => ({
    heading,
    of(player) {
      const facts = byPlayer.get(player);
      return facts ? read(facts) : '–';
    },
  }));
}

/** Those with any of a measure, the one with most first, or with least if `order` is 1. */
export function contendersBy<Facts>(
  players: [PlayerId, Facts][],
  measure: (facts: Facts) => number,
  line: (amount: number) => string,
  order: 1 | -1 = -1,
): AwardOffer['contenders'] {
  return players
    .map(([player, facts]) => ({ player, amount: measure(facts) }))
    .filter(({ amount }) => amount > 0)
    .sort((a, b) => order * (a.amount - b.amount))
    .map(({ player, amount }) => ({ player, line: line(amount) }));
}
