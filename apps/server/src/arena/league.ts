import type { Bot } from './contest.ts';
import type { Outcome } from './series.ts';

/** Standard deviations that hold 95 in 100 results. */
const Z = 1.96;

export interface LeagueRow {
  name: string;
  matches: number;
  /** Of its own matches, from 0 to 1. */
  winShare: number;
  /** Either way of `winShare`. */
  margin: number;
  meanScore: number;
  forfeits: number;
}

/** A row for each bot, in the order given. */
export function leagueOf(bots: Bot[], outcomes: Pick<Outcome, 'match' | 'finishes'>[]): LeagueRow[] {
  // Fractions are added in one order, so that not even the last digit depends on which core finished first.
  const finishes = [...outcomes].sort((a, b) => a.match - b.match).flatMap((outcome) => outcome.finishes);
  return bots.map(({ name }, index) => {
    const own = finishes.filter(({ bot }) => bot === index);
    const meanOf = (field: 'win' | 'score'): number => own.reduce((sum, one) => sum + one[field], 0) / own.length;
    const winShare = meanOf('win');
    const forfeits = own.filter(({ fault }) => fault).length;
    const margin = marginOf(winShare, own.length);
    return { name, matches: own.length, winShare, margin, meanScore: meanOf('score'), forfeits };
  });
}

/** The longer side of Wilson's interval, which unlike the textbook one is not fooled by three wins out of three. */
export function marginOf(share: number, matches: number): number {
  const weight = Z ** 2 / matches;
  const halfWidth = Math.sqrt(weight * share * (1 - share) + weight ** 2 / 4);
  return (halfWidth + weight * Math.abs(share - 0.5)) / (1 + weight);
}

export function canTellApart(one: LeagueRow, other: LeagueRow): boolean {
  return Math.abs(one.winShare - other.winShare) > one.margin + other.margin;
}
