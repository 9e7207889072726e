import type { PlayerId, Standing } from '../../game.ts';
import { ranked } from '../../ranking.ts';
import type { EggsFacts, Hit, Tally } from './types.ts';
import { EMPTY_TALLY, tallyAfter } from './view.ts';

export interface Thrower {
  status: 'present' | 'away' | 'left';
  team: number | null;
  isBot?: true;
  score: number;
  /** In this round. */
  gained: number;
  /** Breaks a tie, in a mode that has one. */
  reserve?: number;
  tally: Tally;
  /** Eggs in a row that scored nothing. */
  drought: number;
  feats: Partial<Record<string, number>>;
}

export function newThrower(team: number | null, isBot = false): Thrower {
  const fresh = { score: 0, gained: 0, tally: EMPTY_TALLY, drought: 0, feats: {} };
  return { status: 'present', team, ...(isBot && { isBot }), ...fresh };
}

/** All that follows a player from plaza to plaza. Someone who leaves stays on it, in case they come back. */
export class Scoreboard {
  readonly #throwers: Map<PlayerId, Thrower>;
  #standings: Standing[] | undefined;

  constructor(saved: [PlayerId, Thrower][]) {
    this.#throwers = new Map(saved);
  }

  get players(): PlayerId[] {
    return [...this.#throwers.keys()];
  }

  /** All who have not left. */
  get seated(): PlayerId[] {
    return this.players.filter((player) => this.of(player).status !== 'left');
  }

  /** Change `score` and `reserve` through the methods, which keep the standings true. */
  of(player: PlayerId): Thrower {
    const thrower = this.#throwers.get(player);
    if (!thrower) throw new RangeError(`${player} is not in this match`);
    return thrower;
  }

  isPresent(player: PlayerId): boolean {
    return this.of(player).status === 'present';
  }

  enter(player: PlayerId, team: number | null, isBot: boolean): void {
    this.#throwers.set(player, { ...(this.#throwers.get(player) ?? newThrower(team, isBot)), status: 'present', team });
    this.#standings = undefined;
  }

  pay(player: PlayerId, points: number): void {
    const thrower = this.of(player);
    thrower.score += points;
    thrower.gained += points;
    this.#standings = undefined;
  }

  setReserve(player: PlayerId, reserve: number): void {
    this.of(player).reserve = reserve;
    this.#standings = undefined;
  }

  /** Counts an egg, and pays whoever it pays. */
  land(player: PlayerId, hit: Hit | undefined): void {
    const thrower = this.of(player);
    const { feats } = thrower;
    thrower.tally = tallyAfter(thrower.tally, hit);
    thrower.drought = hit ? 0 : thrower.drought + 1;
    feats.bestStreak = Math.max(feats.bestStreak ?? 0, thrower.tally.streak);
    feats.longestDrought = Math.max(feats.longestDrought ?? 0, thrower.drought);
    if (hit) this.pay(player, hit.points);
    if (hit?.finder) this.pay(...hit.finder);
  }

  note(player: PlayerId, feat: string, count = 1): void {
    const { feats } = this.of(player);
    feats[feat] = (feats[feat] ?? 0) + count;
  }

  standings(): readonly Standing[] {
    this.#standings ??= ranked(
      [...this.#throwers].map(([player, { score, reserve }]) =>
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
  column<Value>(read: (thrower: Thrower) => Value, players = this.players): Record<PlayerId, Value> {
    const values: Record<PlayerId, Value> = {};
    for (const player of players) values[player] = read(this.of(player));
    return values;
  }

  facts(): EggsFacts {
    return this.column(({ tally: { thrown, hits, finished }, feats }) => ({ thrown, hits, finished, ...feats }));
  }

  save(): [PlayerId, Thrower][] {
    return [...this.#throwers];
  }
}
