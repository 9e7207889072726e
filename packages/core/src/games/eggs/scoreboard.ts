import type { PlayerId, Standing } from '../../game.ts';
import { ranked } from '../../ranking.ts';
import type { EggsFacts, Feat, Hit, Special, Tally } from './types.ts';
import { EMPTY_TALLY, tallyAfter } from './view.ts';

export interface Entrant {
  status: 'present' | 'away' | 'left';
  team: number | null;
  score: number;
  /** In this round. */
  gained: number;
  /** Breaks a tie, in a mode that has one. */
  reserve?: number;
  /** Carried from round to round. */
  pocket: Special | null;
  tally: Tally;
  /** Eggs in a row that scored nothing. */
  drought: number;
  feats: Partial<Record<Feat, number>>;
}

export function newEntrant(team: number | null): Entrant {
  return { status: 'present', team, score: 0, gained: 0, pocket: null, tally: EMPTY_TALLY, drought: 0, feats: {} };
}

/** All that follows a player from plaza to plaza. Someone who leaves stays on it, in case they come back. */
export class Scoreboard {
  readonly #entrants: Map<PlayerId, Entrant>;
  #standings: Standing[] | undefined;

  constructor(saved: [PlayerId, Entrant][]) {
    this.#entrants = new Map(saved);
  }

  get players(): PlayerId[] {
    return [...this.#entrants.keys()];
  }

  /** Change `score` and `reserve` through the methods, which keep the standings true. */
  of(player: PlayerId): Entrant {
    const entrant = this.#entrants.get(player);
    if (!entrant) throw new RangeError(`${player} is not in this match`);
    return entrant;
  }

  enter(player: PlayerId, team: number | null): void {
    this.#entrants.set(player, { ...(this.#entrants.get(player) ?? newEntrant(team)), status: 'present', team });
    this.#standings = undefined;
  }

  pay(player: PlayerId, points: number): void {
    const entrant = this.of(player);
    entrant.score += points;
    entrant.gained += points;
    this.#standings = undefined;
  }

  setReserve(player: PlayerId, reserve: number): void {
    this.of(player).reserve = reserve;
    this.#standings = undefined;
  }

  /** Counts an egg, and pays whoever it pays. */
  land(player: PlayerId, hit: Hit | undefined): void {
    const entrant = this.of(player);
    const { feats } = entrant;
    entrant.tally = tallyAfter(entrant.tally, hit);
    entrant.drought = hit ? 0 : entrant.drought + 1;
    feats.bestStreak = Math.max(feats.bestStreak ?? 0, entrant.tally.streak);
    feats.longestDrought = Math.max(feats.longestDrought ?? 0, entrant.drought);
    if (hit) this.pay(player, hit.points);
    if (hit?.finder) this.pay(...hit.finder);
  }

  note(player: PlayerId, feat: Feat, count = 1): void {
    const { feats } = this.of(player);
    feats[feat] = (feats[feat] ?? 0) + count;
  }

  standings(): readonly Standing[] {
    this.#standings ??= ranked(
      [...this.#entrants].map(([player, { score, reserve }]) =>
        reserve === undefined ? { player, score } : { player, score, reserve },
      ),
      (a, b) => b.score - a.score || (b.reserve ?? 0) - (a.reserve ?? 0),
    );
    return this.#standings;
  }

  rankOf(player: PlayerId): number {
    return this.standings().find((standing) => standing.player === player)?.rank ?? 1;
  }

  /** One thing about each of these players. */
  column<Value>(read: (entrant: Entrant) => Value, players = this.players): Record<PlayerId, Value> {
    const values: Record<PlayerId, Value> = {};
    for (const player of players) values[player] = read(this.of(player));
    return values;
  }

  facts(): EggsFacts {
    return this.column(({ tally: { thrown, hits, finished }, feats }) => ({ thrown, hits, finished, ...feats }));
  }

  save(): [PlayerId, Entrant][] {
    return [...this.#entrants];
  }
}
