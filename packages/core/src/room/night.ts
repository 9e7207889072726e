import { type PlayerId, type Refused, refuse } from '../game.ts';
import { awardsOf } from './result.ts';
import type { Seating } from './seating.ts';
import { type Awards, IDLE_MS, type MatchResult, type PlaylistItem, type RoomRefusal } from './vocabulary.ts';

export interface SavedNight {
  /** From 1. */
  number: number;
  /** How many matches the nights before it had. */
  earlierMatches: number;
  /** Matches of any night that the host has struck from the totals. */
  discarded: number[];
  playlist: PlaylistItem[];
  /** When anyone last sent a command or a move, in milliseconds since 1970. */
  activeAt: number;
  idleSince: number | null;
}

export function firstNight(): SavedNight {
  return { number: 1, earlierMatches: 0, discarded: [], playlist: [], activeAt: 0, idleSince: null };
}

/** The matches that add up to one champion, and the list of those still to play. */
export class Night {
  readonly state: SavedNight;
  readonly #seating: Seating;

  constructor(state: SavedNight, seating: Seating) {
    this.state = state;
    this.#seating = seating;
  }

  /** Someone has come. After hours in which nothing was done, the room offers a new night until it next starts. */
  noteVisit(at: number): void {
    const { activeAt } = this.state;
    if (activeAt > 0 && at - activeAt >= IDLE_MS) this.state.idleSince = activeAt;
  }

  count(result: MatchResult): void {
    this.#add(awardsOf(result), 1);
    if (!result.counted) return;
    const played = this.state.playlist.find((item) => !item.isPlayed && isSetUpFor(item, result));
    this.setPlaylist(this.state.playlist.map((item) => (item === played ? { ...item, isPlayed: true } : item)));
  }

  /** A match of an earlier night is only marked, since tonight's totals do not hold it. */
  discard(match: number, awards: Awards | undefined): Refused<RoomRefusal> | undefined {
    if (!awards) return refuse('no-match', { reason: 'match: This room has finished no such match' });
    if (this.state.discarded.includes(match)) return undefined;
    this.state.discarded = [...this.state.discarded, match];
    if (awards.night === this.state.number) this.#add(awards, -1);
    return undefined;
  }

  /** A night in which nothing was played keeps its number. */
  beginNext(matchesPlayed: number): void {
    for (const seat of this.#seating.state.seats) Object.assign(seat, { total: 0, wins: 0 });
    if (matchesPlayed > this.state.earlierMatches) this.state.number++;
    this.state.earlierMatches = matchesPlayed;
    this.state.idleSince = null;
    this.setPlaylist(this.state.playlist.map((item) => ({ ...item, isPlayed: false })));
  }

  setPlaylist(items: Omit<PlaylistItem, 'votes'>[]): void {
    this.state.playlist = items.map(({ game, options, isPlayed }) => ({ game, options, isPlayed, votes: [] }));
  }

  /** Each has one vote. Null takes it back. */
  vote(player: PlayerId, chosen: number | null): Refused<RoomRefusal> | undefined {
    if (chosen !== null && this.state.playlist[chosen]?.isPlayed !== false) {
      return refuse('bad-command', { reason: 'item: The playlist has no such match to come' });
    }
    this.state.playlist = this.state.playlist.map((item, index) => {
      const others = item.votes.filter((voter) => voter !== player);
      return { ...item, votes: index === chosen ? [...others, player] : others };
    });
    return undefined;
  }

  #add({ points, winners }: Awards, sign: 1 | -1): void {
    for (const seat of this.#seating.state.seats) {
      seat.total += sign * (points[seat.id] ?? 0);
      if (winners.includes(seat.id)) seat.wins = Math.max(0, seat.wins + sign);
    }
  }
}

/** Whether a match, or a lobby, has an item's game and every option that the item names. */
export function isSetUpFor(
  item: Pick<PlaylistItem, 'game' | 'options'>,
  setup: { game: string; options: unknown },
): boolean {
  const options: Record<string, unknown> = { ...(setup.options as object) };
  const isSame = ([name, value]: [string, unknown]): boolean =>
    value === null || JSON.stringify(options[name]) === JSON.stringify(value);
  return item.game === setup.game && Object.entries(item.options).every(isSame);
}
