import * as v from 'valibot';
import { catalog } from '../../catalog.ts';
import type { Game } from '../../game.ts';
import { amended } from '../amendments.ts';
import { roomCommandSchema } from '../commands.ts';
import { Effects } from '../effects.ts';
import { type Entry, FORMAT_VERSION, type JoinRequest, type LoggedEntry } from '../entry.ts';
import { awardsOf } from '../result.ts';
import { Room } from '../room.ts';
import { viewOfRoom } from '../room-view.ts';
import type { Answer, ArchiveRecord, MatchResult, RoomView } from '../vocabulary.ts';

/** A room and its log, with no server. A person's token is their name. */
export class TestRoom {
  readonly room: Room;
  readonly firstSnapshot: string;
  readonly log: LoggedEntry[] = [];
  readonly records: ArchiveRecord[] = [];
  readonly faults: unknown[] = [];
  #at = 1_000_000;

  constructor(names: string[], games: readonly [Game, ...Game[]] = catalog) {
    this.room = Room.open(games, undefined, {}) as Room;
    this.firstSnapshot = JSON.stringify(this.room.save());
    for (const name of names) this.arrive(name);
  }

  get view(): RoomView {
    return viewOfRoom(this.room);
  }

  get results(): MatchResult[] {
    return this.records.flatMap((record) => (record.kind === 'result' ? [record.body] : []));
  }

  /** The results as the server hands them out. */
  get history(): MatchResult[] {
    const amendments = this.records.flatMap((record) => (record.kind === 'amendment' ? [record.body] : []));
    return this.results.map((result) => amendments.reduce(amended, result));
  }

  append(entry: Entry, afterMs = 0): Answer {
    this.#at += afterMs;
    const serial = this.log.length + 1;
    const logged = {
      serial,
      at: this.#at,
      format: FORMAT_VERSION,
      seed: `seed ${serial}`,
      entry: this.room.stamp(entry),
    };
    const effects = new Effects();
    this.log.push(JSON.parse(JSON.stringify(logged)));
    const answer = this.room.apply(logged, effects);
    this.records.push(...effects.records);
    if (effects.fault) this.faults.push(effects.fault);
    return answer;
  }

  arrive(name: string, node = 'here', request: Partial<JoinRequest> = {}): Answer {
    return this.append({ type: 'arrive', node, tokenHash: name, name, ...request });
  }

  depart(seat: string, node = 'here'): Answer {
    return this.append({ type: 'depart', node, seat });
  }

  command(seat: string, type: string, fields: object = {}): Answer {
    const command = v.parse(roomCommandSchema, { type, ...fields });
    const result = this.results.find(({ match }) => command.type === 'discard' && match === command.match);
    return this.append({
      type: 'command',
      seat,
      id: `${this.log.length}`,
      command,
      awards: result && awardsOf(result),
    });
  }

  move(seat: string, move: unknown): Answer {
    return this.append({ type: 'move', seat, id: `${this.log.length}`, deal: this.room.deal, move });
  }

  /** Lets time pass, with a tick whenever the room asks for one. */
  wait(duration: number): void {
    const end = this.#at + duration;
    while (this.#at < end) {
      this.append({ type: 'tick' }, Math.max(1, Math.min(end, this.room.wakeAt() ?? end) - this.#at));
    }
  }
}
