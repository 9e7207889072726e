import type { PlayerId } from '@oscurilandia/core';
import type { AwardOffer } from '../../table/game-ui.ts';

const MOST_AWARDS = 8;

/** The first of the `holders` is the one it is shown for. */
export interface Award extends Omit<AwardOffer, 'contenders'> {
  holders: AwardOffer['contenders'];
}

/**
 * Nobody gets two, and everyone who is in contention for anything gets one. Each award goes first to the most
 * deserving player who has none. Whoever is then left shares the one that they deserve most.
 */
export function spreadAwards(offers: readonly AwardOffer[]): Award[] {
  const awards = offers
    .filter(({ contenders }) => contenders.length > 0)
    .slice(0, MOST_AWARDS)
    .map((offer) => ({ ...offer, holders: [] as Award['holders'] }));
  const claims = awards
    .flatMap((award) => award.contenders.map((contender, merit) => ({ award, contender, merit })))
    .sort((a, b) => a.merit - b.merit);
  const awarded = new Set<PlayerId>();
  for (const mayShare of [false, true]) {
    for (const { award, contender } of claims) {
      if (awarded.has(contender.player) || (award.holders.length > 0 && !mayShare)) continue;
      award.holders.push(contender);
      awarded.add(contender.player);
    }
  }
  return awards.filter(({ holders }) => holders.length > 0);
}
