import { type PlayerId, type Refused, refuse } from '../game.ts';
import { amended, corrected } from './amendments.ts';
import type { Scoresheet } from './result.ts';
import type { Seating } from './seating.ts';
import { addUp, NOTHING, peopleIn } from './totals.ts';
import {
  type Amendment,
  type Awards,
  IDLE_MS,
  type Identity,
  type MatchResult,
  type PlaylistItem,
  type RoomRefusal,
  type Tally,
} from './vocabulary.ts';

/** Of those who have left, only the best are remembered. */
const MAX_ABSENT = 100;

export interface SavedNight {
  /** From 1. */
  number: number;
  /** How many matches the nights before it had. */
  earlierMatches: number;
  /** Matches of any night that the host has struck from the totals. */
  discarded: number[];
  /** Of tonight's matches that were not struck. */
  sheets: Scoresheet[];
  /** Those who are on them, as they last played. */
  people: Identity[];
  /** What a night that began under format 2 had added up, with no sheets to show for it. */
  carried: Record<PlayerId, Tally>;
  playlist: PlaylistItem[];
  /** When anyone last sent a command or a move, in milliseconds since 1970. */
  activeAt: number;
  idleSince: number | null;
}

export function firstNight(): SavedNight {
  return {
    number: 1,
    earlierMatches: 0,
    discarded: [],
    sheets: [],
    people: [],
    carried: {},
    playlist: [],
    activeAt: 0,
    idleSince: null,
  };
}

/** The matches that add up to one champion, and the list of those still to play. */
export class Night {
  readonly state: SavedNight;
  readonly #seating: Seating;
  #tallies: Record<PlayerId, Tally> = {};

  constructor(state: SavedNight, seating: Seating) {
    this.state = state;
    this.#seating = seating;
    this.#recount({});
  }

  get absent(): (Identity & Tally)[] {
    return this.state.people
      .filter(({ id }) => this.tallyOf(id).score > 0 && !this.#isSeated(id))
      .map((person) => ({ ...person, ...this.tallyOf(person.id) }));
  }

  tallyOf(player: PlayerId): Tally {
    return this.#tallies[player] ?? NOTHING;
  }

  /** Someone has come. After hours in which nothing was done, the room offers a new night until it next starts. */
  noteVisit(at: number): void {
    const { activeAt } = this.state;
    if (activeAt > 0 && at - activeAt >= IDLE_MS) this.state.idleSince = activeAt;
  }

  count(result: MatchResult): void {
    const { match, winners, together, counted } = result;
    const placings = result.placings.map(({ id, points, sameAs }) => ({ id, points, ...(sameAs && { sameAs }) }));
    this.#recount({ sheets: [...this.state.sheets, { match, winners, placings, ...(together && { together }) }] });
    this.#remember(result.placings);
    if (!counted) return;
    const played = this.state.playlist.find((item) => !item.isPlayed && isSetUpFor(item, result));
    this.#reopenVote((item) => item.isPlayed || item === played);
  }

  /** A match of an earlier night is only marked, since tonight's totals do not hold it. */
  discard(match: number, awards: Awards | undefined): Refused<RoomRefusal> | undefined {
    const { discarded, sheets, carried, number } = this.state;
    if (!awards) return refuse('no-match', { reason: 'match: This room has finished no such match' });
    if (discarded.includes(match)) return undefined;
    const kept = sheets.filter((sheet) => sheet.match !== match);
    if (awards.night === number && kept.length === sheets.length) {
      for (const [id, { score, wins }] of Object.entries(carried)) {
        const won = Number(awards.winners.includes(id));
        carried[id] = { score: score - (awards.points[id] ?? 0), wins: Math.max(0, wins - won) };
      }
    }
    return void this.#recount({ discarded: [...discarded, match], sheets: kept });
  }

  amend(amendment: Amendment): void {
    const { sheets, people, carried } = this.state;
    for (const { player, sameAs } of amendment.corrections) {
      if (!sameAs || !carried[player]) continue;
      const { score, wins } = carried[sameAs] ?? NOTHING;
      carried[sameAs] = { score: score + carried[player].score, wins: wins + carried[player].wins };
      delete carried[player];
    }
    this.#recount({ sheets: sheets.map((sheet) => amended(sheet, amendment)), people: [] });
    this.#remember(people.map((person) => corrected(person, amendment.corrections)));
  }

  /** A night in which nothing was played keeps its number. */
  beginNext(matchesPlayed: number): void {
    if (matchesPlayed > this.state.earlierMatches) this.state.number++;
    this.#recount({ earlierMatches: matchesPlayed, idleSince: null, sheets: [], people: [], carried: {} });
    this.#reopenVote(() => false);
  }

  /** A match that is still to come keeps its votes, wherever it has moved to. */
  setPlaylist(items: Omit<PlaylistItem, 'votes'>[]): void {
    const before = [...this.state.playlist];
    this.state.playlist = items.map(({ game, options, isPlayed }) => {
      const item = { game, options, isPlayed };
      const was = before.findIndex(
        (old) => old.isPlayed === isPlayed && isSetUpFor(old, item) && isSetUpFor(item, old),
      );
      return { ...item, votes: was < 0 ? [] : (before.splice(was, 1)[0]?.votes ?? []) };
    });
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

  #reopenVote(isPlayed: (item: PlaylistItem) => boolean): void {
    this.state.playlist = this.state.playlist.map((item) => ({ ...item, isPlayed: isPlayed(item), votes: [] }));
  }

  #recount(changes: Partial<SavedNight>): void {
    const { sheets, carried } = Object.assign(this.state, changes);
    this.#tallies = addUp(sheets, carried);
  }

  #remember(latest: Identity[]): void {
    const people = peopleIn([{ placings: [...this.state.people, ...latest] }]);
    const gone = people.filter(({ id }) => !this.#isSeated(id));
    const forgotten = gone.sort((a, b) => this.tallyOf(b.id).score - this.tallyOf(a.id).score).slice(MAX_ABSENT);
    this.state.people = people.filter((person) => !forgotten.includes(person));
  }

  #isSeated(player: PlayerId): boolean {
    return this.#seating.byId(player)?.status === 'seated';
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
