import type { BotLevel, Game, GameTypes, Ms, PlayerId, Refused } from '../game.ts';
import { Random } from '../random.ts';
import { hasMoved, refusalOf } from './admission.ts';
import { recallAnswer } from './answer-memory.ts';
import { Effects } from './effects.ts';
import {
  type Entry,
  FORMAT_VERSION,
  type JoinRequest,
  type LoggedEntry,
  type NodeId,
  requireKnownFormat,
  type WriterNotes,
} from './entry.ts';
import { MatchClock, type SavedClock } from './match-clock.ts';
import { Matches, noMatches, type SavedMatches } from './matches.ts';
import { NextMatch, type SavedNextMatch } from './next-match.ts';
import { firstNight, Night, type SavedNight } from './night.ts';
import { notePresence } from './presence.ts';
import type { Trouble } from './recovery.ts';
import { CHECKPOINT_WITHIN_MS } from './replay-check.ts';
import { answerRequest } from './requests.ts';
import { viewOfRoom } from './room-view.ts';
import { versionsOf } from './rules.ts';
import type { Seat } from './seat.ts';
import { emptySeating, type SavedSeating, Seating } from './seating.ts';
import { followHost, type NamedSheet, withPeople } from './teaching.ts';
import type { AdmissionRefusal, Answer, HouseRules, Phase, RoomRefusal, RoomView } from './vocabulary.ts';

export interface SavedRoom {
  format: number;
  seating: SavedSeating;
  clock: SavedClock;
  next: SavedNextMatch;
  matches: SavedMatches;
  night: SavedNight;
  spectators: [NodeId, number][];
}

const NEVER = Number.POSITIVE_INFINITY;

/** A room is what its log's entries make of it. The same entries give the same room, on any node, at any time. */
export class Room {
  readonly seating: Seating;
  readonly clock: MatchClock;
  readonly next: NextMatch;
  readonly matches: Matches;
  readonly night: Night;
  readonly spectators: Map<NodeId, number>;

  /** From today's format: `rebuild` opens any. A match that cannot be restored is a `fault` in the effects. */
  constructor(saved: SavedRoom, catalog: readonly Game[], effects = new Effects()) {
    requireKnownFormat(saved.format);
    this.seating = new Seating(saved.seating);
    this.clock = new MatchClock(saved.clock);
    this.night = new Night(saved.night, this.seating);
    this.next = new NextMatch(saved.next, catalog);
    this.matches = new Matches(saved.matches, this, effects);
    this.spectators = new Map(saved.spectators);
  }

  static open(
    catalog: readonly [Game, ...Game[]],
    game: string | undefined,
    options: Record<string, unknown>,
    house: Partial<HouseRules> = {},
  ): Room | Refused<RoomRefusal> {
    const next = new NextMatch({ game: catalog[0].id, choices: {} }, catalog);
    const proposal = next.propose(game ?? catalog[0].id, options);
    if ('error' in proposal) return proposal;
    next.choose(proposal);
    const seating = emptySeating();
    Object.assign(seating.house, house);
    const unused = {
      clock: { now: 0, at: 0, running: false },
      matches: noMatches(),
      night: firstNight(),
      spectators: [],
    };
    return new Room({ format: FORMAT_VERSION, seating, next: next.save(), ...unused }, catalog);
  }

  /** The rules in force: the current match's, or else the next one's. */
  get game(): Game {
    return this.matches.current?.game ?? this.next.game;
  }

  get host(): PlayerId | null {
    return this.seating.state.host;
  }

  get deal(): number {
    return this.matches.deal;
  }

  get phase(): Phase {
    return this.matches.isStopped ? 'lobby' : this.matches.state.phase;
  }

  get isClockRunning(): boolean {
    return this.clock.state.running;
  }

  /** When match time was 0, had the clock never stopped. */
  get clockEpoch(): number {
    return this.clock.state.at - this.clock.state.now;
  }

  matchTime(at: number): Ms {
    return this.clock.read(at);
  }

  view(): RoomView {
    return viewOfRoom(this);
  }

  /** What a seat, or a spectator, may see of the match. */
  viewFor(seat: PlayerId | null): unknown {
    return this.matches.current?.view(seat) ?? null;
  }

  viewerOf(seat: PlayerId | null): PlayerId | null {
    return this.matches.current?.viewerOf(seat) ?? null;
  }

  /** It changes only with the phase. */
  sheetFor(seat: PlayerId | null): NamedSheet | undefined {
    const { sheet } = this.matches.state;
    return sheet?.teacher === seat ? withPeople(sheet, this.seating) : undefined;
  }

  /** The viewer whose view can stand for this one's. */
  sameViewAs(viewer: PlayerId | null): PlayerId | null {
    const match = this.matches.current?.match;
    return viewer !== null && match?.sameViewAs ? match.sameViewAs(viewer) : viewer;
  }

  answerGiven(player: PlayerId, id: string): Answer | undefined {
    const seat = this.seating.byId(player);
    return seat && recallAnswer(seat, id);
  }

  flightOf(move: GameTypes['command']): Ms {
    const { game, options } = this.matches.current ?? this.next;
    return game.flight?.(move, options) ?? 0;
  }

  /** Those in the running match. `answered` counts their moves. */
  bots(): { id: PlayerId; level: BotLevel; answered: number }[] {
    const { running, isStopped } = this.matches;
    return this.seating.state.seats
      .filter(({ id, bot }) => bot !== null && !isStopped && running?.has(id))
      .map(({ id, bot, answered }) => ({ id, level: bot as BotLevel, answered }));
  }

  seatOf(tokenHash: string): PlayerId | undefined {
    return this.seating.byToken(tokenHash)?.id;
  }

  statusOf(player: PlayerId): Seat['status'] {
    return this.seating.byId(player)?.status ?? 'left';
  }

  /** Whether the seat has been handed over to another token. */
  hasMoved(player: PlayerId): boolean {
    return hasMoved(this.seating, player);
  }

  /** What an `arrive` would be refused with, at that time. */
  refusalOf(request: JoinRequest, at: number): AdmissionRefusal | undefined {
    return refusalOf(this.seating, request, at);
  }

  /** Each seated person, and the nodes on which they have a socket. */
  connections(): { id: PlayerId; tokenHash: string; name: string; nodes: readonly NodeId[] }[] {
    return this.seating.seated.flatMap(({ id, tokenHash, name, nodes }) =>
      tokenHash === null ? [] : [{ id, tokenHash, name, nodes }],
    );
  }

  /** Those on which the room believes that someone is connected. */
  nodes(): NodeId[] {
    return [...new Set([...this.seating.seated.flatMap(({ nodes }) => nodes), ...this.spectators.keys()])];
  }

  /** An entry as this node must append it. */
  stamp(entry: Entry): Entry & WriterNotes {
    const { check, running, isStopped, state } = this.matches;
    const stamped: Entry & WriterNotes = Object.assign({}, entry);
    if (entry.type === 'command') stamped.versions = versionsOf(this.next.catalog);
    if (entry.type === 'command' && 'options' in entry.command) stamped.optionsRead = [this.next.read(entry.command)];
    if (entry.type === 'command' && 'items' in entry.command) {
      stamped.optionsRead = entry.command.items.map((item) => this.next.read(item));
    }
    if (isStopped) stamped.stop = { match: state.matchesPlayed + 1, standings: check.stored };
    else if (running) stamped.witness = check.checkpoint();
    return stamped;
  }

  /** If this throws, the room is spoilt: `rebuild` it. */
  apply({ serial, at, format, seed, entry }: LoggedEntry, effects: Effects, trouble?: Trouble): Answer {
    requireKnownFormat(format);
    const { seating, clock, matches } = this;
    matches.check.open(serial, entry.witness);
    if (!clock.advance(at, entry.type === 'node-gone')) effects.roomChanged = true;
    const random = new Random(seed);
    const { versions = {}, optionsRead = [] } = entry;
    const step = { at, now: clock.state.now, random, effects, versions, optionsRead };
    if (at >= (seating.successionAt ?? NEVER) && entry.type === 'tick') {
      if (seating.passHostOn(entry.node)) effects.roomChanged = true;
    }

    if (trouble === 'diverges') matches.distrust();
    if (entry.stop?.match === matches.state.matchesPlayed + 1) matches.endOn(entry.stop.standings, step);
    matches.settle(step);
    const isFaulty = trouble === 'throws';
    const hostBefore = this.host;
    const answer =
      'id' in entry ? answerRequest(this, entry, step, isFaulty) : notePresence(this, entry, step, isFaulty);
    // The entry may have started the match.
    if (trouble === 'diverges') matches.distrust();
    matches.settle(step);
    matches.check.close(seed, random.draws);

    if (effects.roomChanged) {
      if (matches.teaching) followHost(matches.teaching, seating, hostBefore, effects);
      // Homework is done with the teacher away.
      if (matches.teaching?.teacher === this.host) seating.state.hostMissedSince = null;
      else seating.watchHost(at);
      clock.state.running = matches.running !== undefined && !matches.state.paused && seating.hasPeople;
    }
    return answer;
  }

  /** When a `tick` is next needed, in milliseconds since 1970. */
  wakeAt(): number | undefined {
    const { clock, matches, seating } = this;
    if (matches.isStopped) return clock.state.at;
    const soonest = Math.min(
      clock.wakeAt(matches.running?.deadline()) ?? NEVER,
      matches.running && matches.check.needsCheckpoint ? clock.state.at + CHECKPOINT_WITHIN_MS : NEVER,
      seating.successionAt ?? NEVER,
    );
    return soonest === NEVER ? undefined : soonest;
  }

  save(): SavedRoom {
    return {
      format: FORMAT_VERSION,
      seating: this.seating.state,
      clock: this.clock.state,
      next: this.next.save(),
      matches: this.matches.save(),
      night: this.night.state,
      spectators: [...this.spectators],
    };
  }
}
