import * as v from 'valibot';
import { type Game, type Refused, refuse } from '../game.ts';
import { ranked } from '../ranking.ts';
import { check } from './check.ts';
import { Contest, type SavedContest } from './contest.ts';
import type { Step } from './effects.ts';
import type { MatchClock } from './match-clock.ts';
import type { Seat } from './seat.ts';
import type { Seating } from './seating.ts';
import { type ArchiveRecord, type Phase, type Placing, POINTS_BY_PLACE, type RoomRefusal } from './vocabulary.ts';

/** A room drops none of its past, so once its archive holds this much it starts no more matches. */
const ARCHIVE_LIMIT = { matches: 1000, characters: 32_000_000 };

export interface EveningState {
  game: string;
  /** The host's choices for each game, kept while another is played. */
  options: Record<string, unknown>;
  matchesStarted: Record<string, number>;
  matchesPlayed: number;
  /** Characters of JSON. */
  archived: number;
  phase: Phase;
  paused: boolean;
  /** Boards dealt before the current match. */
  earlierDeals: number;
}

export interface SavedEvening {
  state: EveningState;
  contest: SavedContest | null;
}

export function newEvening(game: string): SavedEvening {
  return {
    state: {
      game,
      options: {},
      matchesStarted: {},
      matchesPlayed: 0,
      archived: 0,
      phase: 'lobby',
      paused: false,
      earlierDeals: 0,
    },
    contest: null,
  };
}

/** One match after another on the same seats: what is played next, what is being played, and the totals. */
export class Evening {
  readonly state: EveningState;
  readonly #catalog: readonly Game[];
  readonly #seating: Seating;
  readonly #clock: MatchClock;
  #game: Game;
  #contest: Contest | undefined;

  constructor({ state, contest }: SavedEvening, catalog: readonly Game[], seating: Seating, clock: MatchClock) {
    const game = catalog.find(({ id }) => id === state.game);
    if (!game) throw new Error(`The room plays ${state.game}, which this version does not have`);
    this.state = state;
    this.#catalog = catalog;
    this.#seating = seating;
    this.#clock = clock;
    this.#game = game;
    this.#contest = contest ? new Contest(game, game.restore(contest.match), contest) : undefined;
  }

  get game(): Game {
    return this.#game;
  }

  get options(): unknown {
    return this.state.options[this.#game.id];
  }

  /** The match being played, or the one just finished. */
  get contest(): Contest | undefined {
    return this.#contest;
  }

  get running(): Contest | undefined {
    return this.state.phase === 'playing' ? this.#contest : undefined;
  }

  get deal(): number {
    return this.state.earlierDeals + (this.#contest?.match.boardsDealt() ?? 0);
  }

  /** Changes only the options given. A null restores that option's default. */
  configure(gameId: string, changes: Record<string, unknown>): Refused<RoomRefusal> | undefined {
    if (this.running) return refuse('match-running');
    const game = this.#catalog.find(({ id }) => id === gameId.trim().toLowerCase());
    if (!game) {
      return refuse('unknown-game', {
        reason: `game: Expected one of ${this.#catalog.map(({ id }) => id).join(', ')}`,
      });
    }
    const merged = Object.entries({ ...(this.state.options[game.id] ?? {}), ...changes });
    const options = check(
      game.options,
      Object.fromEntries(merged.filter(([, value]) => value !== null)),
      'bad-options',
    );
    if (!options.ok) return options;
    if (game !== this.#game) this.returnToLobby();
    this.#game = game;
    this.state.game = game.id;
    this.state.options[game.id] = options.value;
    return undefined;
  }

  start(step: Step): Refused<RoomRefusal> | undefined {
    const { game, options } = this;
    const lineup = this.#seating.lineup(game.seats.max);
    if (this.running) return refuse('match-running');
    if (this.state.matchesPlayed >= ARCHIVE_LIMIT.matches || this.state.archived >= ARCHIVE_LIMIT.characters) {
      return refuse('archive-full');
    }
    if (lineup.length < game.seats.min) return refuse('not-enough-players', { least: game.seats.min });

    this.returnToLobby();
    this.#clock.state.now = step.now = 0;
    const players = lineup.map(({ id, team, loadouts }) => ({
      id,
      team,
      loadout: v.parse(game.loadout, loadouts[game.id] ?? {}),
    }));
    const earlierMatches = this.state.matchesStarted[game.id] ?? 0;
    const match = game.start({ players, options, earlierMatches }, step);
    this.#contest = new Contest(game, match, {
      options,
      players: lineup.map(({ id }) => [id, true]),
      departed: [],
      race: [],
      replays: 0,
    });
    this.state.matchesStarted[game.id] = earlierMatches + 1;
    this.state.phase = 'playing';
    return undefined;
  }

  returnToLobby(): void {
    this.state.earlierDeals = this.deal;
    this.state.phase = 'lobby';
    this.#contest = undefined;
  }

  /** Fires what is due, and finishes a match that is over. A game that throws here loses its match, not the room. */
  settle(step: Step): void {
    const contest = this.running;
    if (!contest) return;
    try {
      contest.fireDeadlines(step);
      contest.review(step);
      this.#archive(contest.takeReplays(this.state.matchesPlayed + 1), step);
      if (contest.match.isOver()) this.#finish(contest, step);
    } catch (fault) {
      step.effects.fault = fault;
      this.#finish(contest, step);
      this.returnToLobby();
    }
  }

  /** The match's standings, ranked again among those who still have a seat. */
  placings(): { seat: Seat; score: number; rank: number }[] {
    const rows = (this.#contest?.standings ?? []).flatMap(({ player, score, rank }) => {
      const seat = this.#seating.byId(player);
      return seat?.status === 'seated' ? [{ seat, score, rank }] : [];
    });
    return ranked(rows, (a, b) => a.rank - b.rank);
  }

  save(): SavedEvening {
    return { state: this.state, contest: this.#contest?.save() ?? null };
  }

  #archive(records: ArchiveRecord[], { effects }: Step): void {
    for (const { body } of records) this.state.archived += JSON.stringify(body).length;
    effects.records.push(...records);
  }

  #finish(contest: Contest, step: Step): void {
    const { at, now, effects } = step;
    const standings = this.placings();
    const isDraw = standings.length > 1 && standings.every(({ rank }) => rank === 1);
    const placings = standings.map(({ seat, score, rank }): Placing => {
      seat.total += POINTS_BY_PLACE[rank - 1] ?? 1;
      if (rank === 1 && !isDraw) seat.wins++;
      return { id: seat.id, name: seat.name, look: seat.look, bot: seat.bot, team: seat.team, score, rank };
    });
    const match = ++this.state.matchesPlayed;
    const boards = contest.match.boardsDealt();
    const result = { match, game: contest.game.id, endedAt: at, durationMs: now, boards, placings };
    this.#archive([{ kind: 'race', key: `${match}`, body: contest.race }], step);
    this.#archive([{ kind: 'result', key: `${match}`, body: result }], step);
    effects.roomChanged = true;
    this.state.phase = 'finished';
    this.state.paused = false;
  }
}
