import type { Ms, PlayerId } from '@oscurilandia/core';
import { Effects, type RoomView, viewOfRoom } from '@oscurilandia/core/room';
import { type Changes, diffRoom, type State, type Update } from '@oscurilandia/protocol';
import type { Node } from './node.ts';
import type { RoomLog } from './room-log.ts';
import type { Broadcaster, Entrance, Listener, Visitor } from './visitor.ts';

const CLOCK_JUMP_MS: Ms = 100;

/** The visitors who came in by one entrance, and what they have not been told yet. This is the one exit for views. */
export class Audience {
  readonly visitors = new Set<Visitor>();
  readonly #entrance: Entrance;
  readonly #log: RoomLog;
  readonly #node: Node;
  readonly #channel: string;
  readonly #everyone: Listener;
  #news: Effects | undefined;
  #told: RoomView;
  #serial = 0;
  /** When match time was 0, by the clock that they were last given. */
  #toldEpoch = 0;

  constructor(entrance: Entrance, log: RoomLog, node: Node, broadcaster: Broadcaster) {
    this.#entrance = entrance;
    this.#log = log;
    this.#node = node;
    this.#channel = `${log.code}/${entrance}`;
    this.#everyone = broadcaster(this.#channel);
    this.#told = viewOfRoom(log.room);
    this.#toldEpoch = this.#epoch;
  }

  add(visitor: Visitor): void {
    // Each spectator who comes is news of the room. Telling it at once would cost a crowd's arrival its square.
    if (this.#isViewAhead) this.tell();
    const state = this.#toldState(visitor.seat);
    this.visitors.add(visitor);
    visitor.subscribe(this.#channel);
    visitor.state(state);
  }

  /** Older news goes out first, so that the next update follows on from this state. */
  stateFor(seat: PlayerId | null): State {
    this.tell();
    return this.#toldState(seat);
  }

  hear({ notices, reactions, roomChanged, viewChanged }: Effects): void {
    if (!roomChanged && !viewChanged && notices.length === 0 && reactions.length === 0) return;
    this.#news ??= new Effects();
    this.#news.notices.push(...notices);
    this.#news.reactions.push(...reactions);
    this.#news.roomChanged ||= roomChanged;
    this.#news.viewChanged ||= viewChanged;
  }

  tell(): void {
    const news = this.#news;
    if (!news || !this.#log.isCurrent) return;
    this.#news = undefined;
    const before = this.#told;
    if (news.roomChanged || news.viewChanged) this.#told = viewOfRoom(this.#log.room);
    const isNewBoard = before.deal !== this.#told.deal || before.game !== this.#told.game;
    const isNewPhase = before.phase !== this.#told.phase;
    // The move that ends a match is still an update, so that it is seen being played.
    if (!isNewBoard && (!isNewPhase || news.notices.length > 0)) this.#sendUpdate(news, before);
    if (isNewBoard || isNewPhase) this.retell();
  }

  /** Sends everyone the whole state. */
  retell(): void {
    this.#news = undefined;
    this.#told = viewOfRoom(this.#log.room);
    this.#toldEpoch = this.#epoch;
    if (this.#entrance !== 'seat') this.#everyone.state(this.stateFor(null));
    else for (const visitor of this.visitors) visitor.state(this.stateFor(visitor.seat));
  }

  #toldState(seat: PlayerId | null): State {
    return {
      ...this.#told,
      you: seat,
      code: this.#entrance === 'watch-key' ? null : this.#log.code,
      watchKey: this.#log.watchKey,
      serial: this.#serial,
      now: this.#now,
      view: this.#viewFor(seat),
    };
  }

  /** Whether a view taken now would show something that this audience has not been told. */
  get #isViewAhead(): boolean {
    const { deal, game, phase } = this.#log.room;
    const isSameBoard = deal === this.#told.deal && game.id === this.#told.game && phase === this.#told.phase;
    return !isSameBoard || (this.#news !== undefined && (this.#news.viewChanged || this.#news.notices.length > 0));
  }

  #sendUpdate(news: Effects, before: RoomView): void {
    const changes = this.#changesSince(before, news);
    const hasChanges = Object.keys(changes).length > 0;
    if (!hasChanges && !news.viewChanged && news.notices.length === 0) return;
    const serial = ++this.#serial;
    const updateFor = (seat: PlayerId | null): Update => {
      const events = news.notices.filter(({ to }) => to === undefined || to === seat).map(({ event }) => event);
      if (news.viewChanged) return [serial, events, { ...changes, view: this.#viewFor(seat) }];
      return hasChanges ? [serial, events, changes] : [serial, events];
    };
    const isPersonal = this.#entrance === 'seat' && (news.viewChanged || news.notices.some(({ to }) => to));
    if (isPersonal) for (const visitor of this.visitors) visitor.update(updateFor(visitor.seat));
    else this.#everyone.update(updateFor(null));
  }

  #changesSince(before: RoomView, { reactions }: Effects): Changes {
    const changes: Changes = before === this.#told ? {} : diffRoom(before, this.#told);
    if (reactions.length > 0) changes.reactions = reactions;
    const hasJumped = this.#told.clockRunning && Math.abs(this.#epoch - this.#toldEpoch) > CLOCK_JUMP_MS;
    if (hasJumped || before.clockRunning !== this.#told.clockRunning) {
      changes.now = this.#now;
      this.#toldEpoch = this.#epoch;
    }
    return changes;
  }

  #viewFor(seat: PlayerId | null): unknown {
    return this.#log.room.viewFor(seat);
  }

  get #now(): Ms {
    return this.#log.room.clock.read(this.#node.store.now());
  }

  get #epoch(): number {
    const { at, now } = this.#log.room.clock.state;
    return at - now;
  }
}
