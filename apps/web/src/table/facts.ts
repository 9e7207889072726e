import type { PlayerId } from '@oscurilandia/core';
import type { MatchResult } from '@oscurilandia/core/room';
import type { Award } from './game-ui.ts';

const MOST_AWARDS = 6;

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

/** It goes to whoever has most of the measure, or least if `order` is 1. None of it counts for nothing. */
export type AwardOffer<Facts> = [
  emblem: Award['emblem'],
  title: string,
  measure: (facts: Facts) => number | undefined,
  line: (amount: number) => string,
  order?: 1 | -1,
];

/** Each is held by the best at it, and all who tie with them. */
export function awardsFor<Facts>(players: [PlayerId, Facts][], offers: AwardOffer<Facts>[]): Award[] {
  return offers.map(([emblem, title, measure, line, order = -1]) => {
    const amounts = players.map(([, facts]) => measure(facts) ?? 0);
    const [best] = amounts.filter((amount) => amount > 0).sort((a, b) => order * (a - b));
    const holders = players.filter((_, index) => amounts[index] === best).map(([id]) => id);
    return { emblem, title, holders, line: line(best ?? 0) };
  });
}

/** A few that set someone apart. Those that honour someone new go first, so that one player does not fill the page. */
export function awardsShown(offered: Award[], { counted, placings }: MatchResult): Award[] {
  const isApart = ({ holders }: Award): boolean => holders.length < Math.max(2, placings.length);
  const earned = counted ? offered.filter((award) => award.holders.length > 0 && isApart(award)) : [];
  const isNew = ({ holders }: Award, index: number): boolean =>
    holders.some((holder) => !earned.slice(0, index).some((earlier) => earlier.holders.includes(holder)));
  return [...new Set([...earned.filter(isNew), ...earned])].slice(0, MOST_AWARDS);
}
