import { isAmong, type Ms, type PlayerId } from '@oscurilandia/core';
import { Effects, type RealNames, type RoomView, realNamesIn, withRealNames } from '@oscurilandia/core/room';
import { type Changes, diffRoom, type State } from '@oscurilandia/protocol';
import type { RoomLog } from './room-log.ts';
import type { Visitor } from './visitor.ts';

const CLOCK_JUMP_MS: Ms = 100;

/** A player in the match, or null for whoever watches it, with or without a seat. */
type Viewer = PlayerId | null;

/** Visitors who are told at the same pace, and what they have not been told yet. This is the one exit for views. */
export class Audience {
  readonly visitors = new Set<Visitor>();
  readonly #log: RoomLog;
  #news: Effects | undefined;
  #told: RoomView;
  #toldNames: RealNames;
  /** No visitor's is higher. They start from it, so that one who reconnects does not see theirs go back. */
  #serial = 0;
  /** When match time was 0, by the clock that they were last given. */
  #toldEpoch: number;

  constructor(log: RoomLog) {
    this.#log = log;
    this.#told = log.room.view();
    this.#toldNames = realNamesIn(log.room.seating);
    this.#toldEpoch = log.room.clockEpoch;
  }

  add(visitor: Visitor): void {
    // Each spectator who comes is news of the room. Telling it at once would cost a crowd's arrival its square.
    if (this.#isViewAhead) this.tell();
    visitor.serial = this.#serial;
    const state = JSON.stringify(this.#toldState(visitor));
    this.visitors.add(visitor);
    visitor.send('state', state);
  }

  /** Older news goes out first, so that the next update follows on from this state. */
  stateFor(visitor: Visitor): State {
    this.tell();
    return this.#toldState(visitor);
  }

  hear(effects: Effects): void {
    if (!effects.roomChanged && effects.reactions.length === 0 && !touchesMatch(effects)) return;
    this.#news ??= new Effects();
    this.#news.notices.push(...effects.notices);
    this.#news.reactions.push(...effects.reactions);
    this.#news.viewChangedFor.push(...effects.viewChangedFor);
    this.#news.roomChanged ||= effects.roomChanged;
    this.#news.viewChanged ||= effects.viewChanged;
  }

  tell(): void {
    const news = this.#news;
    if (!news || !this.#log.isCurrent) return;
    this.#news = undefined;
    const before = this.#told;
    const namesBefore = this.#toldNames;
    if (news.roomChanged || news.viewChanged) this.#look();
    const isNewBoard = before.deal !== this.#told.deal || before.game !== this.#told.game;
    const isNewPhase = before.phase !== this.#told.phase;
    // The move that ends a match is still an update, so that it is seen being played.
    if (!isNewBoard && (!isNewPhase || news.notices.length > 0)) this.#sendUpdates(news, before, namesBefore);
    if (isNewBoard || isNewPhase) this.retell();
  }

  /** Sends everyone the whole state. */
  retell(): void {
    const { room } = this.#log;
    this.#news = undefined;
    this.#look();
    this.#toldEpoch = room.clockEpoch;
    const common = this.#commonState();
    const commonFields = fieldsOf(common);
    const viewFor = this.#viewEncoder();
    for (const visitor of this.visitors) {
      const view = viewFor(room.viewerOf(visitor.seat));
      const named = withRealNames(common, this.#toldNames, visitor.seat);
      const fields = named === common ? commonFields : fieldsOf(named);
      visitor.send('state', `{${fields},${fieldsOf(this.#ownState(visitor))},"view":${view}}`);
    }
  }

  #look(): void {
    this.#told = this.#log.room.view();
    this.#toldNames = realNamesIn(this.#log.room.seating);
  }

  #toldState(visitor: Visitor): State {
    const named = withRealNames(this.#commonState(), this.#toldNames, visitor.seat);
    return { ...named, ...this.#ownState(visitor), view: this.#log.room.viewFor(visitor.seat) };
  }

  #commonState(): Omit<State, 'you' | 'code' | 'serial' | 'view' | 'sheet'> {
    return { ...this.#told, watchKey: this.#log.watchKey, now: this.#now };
  }

  #ownState({ seat, entrance, serial }: Visitor): Pick<State, 'you' | 'code' | 'serial' | 'sheet'> {
    const sheet = this.#log.room.sheetFor(seat);
    return { you: seat, code: entrance === 'watch-key' ? null : this.#log.code, serial, ...(sheet && { sheet }) };
  }

  /** Whether a view taken now would show something that this audience has not been told. */
  get #isViewAhead(): boolean {
    const { deal, game, phase } = this.#log.room;
    const isSameBoard = deal === this.#told.deal && game.id === this.#told.game && phase === this.#told.phase;
    return !isSameBoard || (this.#news !== undefined && touchesMatch(this.#news));
  }

  /** Each event, each view and the room's changes are encoded once, and a viewer's update is put together from them. */
  #sendUpdates(news: Effects, before: RoomView, namesBefore: RealNames): void {
    const { room } = this.#log;
    const changesFor = this.#changesEncoder(this.#changesSince(before, news), before, namesBefore);
    const notices = news.notices.map(({ to, event }) => ({ to, json: JSON.stringify(event) }));
    const viewFor = this.#viewEncoder();
    const updateFor = (viewer: Viewer, roomChanges: string): string => {
      let events = '';
      for (const { to, json } of notices) if (isAmong(to, viewer)) events = joined(events, json);
      const isRedrawn = news.viewChanged || news.viewChangedFor.includes(viewer);
      const changes = isRedrawn ? joined(roomChanges, `"view":${viewFor(viewer)}`) : roomChanges;
      return changes ? `[${events}],{${changes}}` : events && `[${events}]`;
    };
    const common = changesFor(null);
    let forWatchers: string | undefined;
    for (const visitor of this.visitors) {
      const viewer = room.viewerOf(visitor.seat);
      const changes = changesFor(visitor.seat);
      const isWatcher = viewer === null && changes === common;
      if (isWatcher) forWatchers ??= updateFor(null, common);
      const update = isWatcher ? forWatchers : updateFor(viewer, changes);
      if (!update) continue;
      this.#serial = Math.max(this.#serial, ++visitor.serial);
      visitor.send('update', `[${visitor.serial},${update}]`);
    }
  }

  /** Only the teacher, and someone whose real name has just changed, are told anything but the room's common changes. */
  #changesEncoder(changes: Changes, before: RoomView, namesBefore: RealNames): (seat: PlayerId | null) => string {
    const common = fieldsOf(changes);
    const [after, names] = [this.#told, this.#toldNames];
    return (seat) => {
      if (seat === null || before === after) return common;
      const realName = names.names.get(seat);
      if (seat === names.reader || seat === namesBefore.reader || realName !== namesBefore.names.get(seat)) {
        const own = diffRoom(withRealNames(before, namesBefore, seat), withRealNames(after, names, seat));
        return fieldsOf({ reactions: changes.reactions, now: changes.now, ...own });
      }
      // A whole list of players would wipe their own.
      return realName && changes.room?.players
        ? joined(common, fieldsOf({ players: [{ id: seat, realName }] }))
        : common;
    };
  }

  /** Good until the room next changes. */
  #viewEncoder(): (viewer: Viewer) => string {
    const { room } = this.#log;
    let encoded: Map<Viewer, string> | undefined;
    return (viewer) => {
      const owner = room.sameViewAs(viewer);
      encoded ??= new Map();
      const json = encoded.get(owner) ?? JSON.stringify(room.viewFor(owner));
      encoded.set(owner, json);
      return json;
    };
  }

  #changesSince(before: RoomView, { reactions }: Effects): Changes {
    const { clockEpoch } = this.#log.room;
    const changes: Changes = before === this.#told ? {} : diffRoom(before, this.#told);
    if (reactions.length > 0) changes.reactions = reactions;
    const hasJumped = this.#told.clockRunning && Math.abs(clockEpoch - this.#toldEpoch) > CLOCK_JUMP_MS;
    if (hasJumped || before.clockRunning !== this.#told.clockRunning) {
      changes.now = this.#now;
      this.#toldEpoch = clockEpoch;
    }
    return changes;
  }

  get #now(): Ms {
    return this.#log.room.matchTime(this.#log.partition.now());
  }
}

function touchesMatch({ notices, viewChanged, viewChangedFor }: Effects): boolean {
  return viewChanged || viewChangedFor.length > 0 || notices.length > 0;
}

/** JSON without its outer braces. */
function fieldsOf(value: object): string {
  return JSON.stringify(value).slice(1, -1);
}

function joined(list: string, item: string): string {
  return list ? `${list},${item}` : item;
}
