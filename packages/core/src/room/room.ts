import { type Game, type PlayerId, type Refused, refuse } from '../game.ts';
import { Random } from '../random.ts';
import { recallAnswer, rememberAnswer } from './answer-memory.ts';
import { isHostCommand, type RoomCommand } from './commands.ts';
import type { Effects, Step } from './effects.ts';
import { type Entry, FORMAT_VERSION, type LoggedEntry, type NodeId, requireKnownFormat } from './entry.ts';
import { Evening, newEvening, type SavedEvening } from './evening.ts';
import { runHostCommand } from './host-commands.ts';
import { MatchClock, type SavedClock } from './match-clock.ts';
import type { Seat } from './seat.ts';
import { runSeatCommand } from './seat-commands.ts';
import { emptySeating, type SavedSeating, Seating } from './seating.ts';
import type { Answer, RoomRefusal } from './vocabulary.ts';

export interface SavedRoom {
  format: number;
  seating: SavedSeating;
  clock: SavedClock;
  evening: SavedEvening;
  spectators: [NodeId, number][];
}

type Request = Extract<Entry, { id: string }>;

const DONE: Answer = { ok: true };

/** A room is what its log's entries make of it. The same entries give the same room, on any node, at any time. */
export class Room {
  readonly seating: Seating;
  readonly clock: MatchClock;
  readonly evening: Evening;
  readonly spectators: Map<NodeId, number>;

  constructor(saved: SavedRoom, catalog: readonly Game[]) {
    requireKnownFormat(saved.format);
    this.seating = new Seating(saved.seating);
    this.clock = new MatchClock(saved.clock);
    this.evening = new Evening(saved.evening, catalog, this.seating, this.clock);
    this.spectators = new Map(saved.spectators);
  }

  static open(
    catalog: readonly [Game, ...Game[]],
    game: string | undefined,
    options: Record<string, unknown>,
  ): Room | Refused<RoomRefusal> {
    const clock = { now: 0, at: 0, running: false };
    const evening = newEvening(catalog[0].id);
    const room = new Room({ format: FORMAT_VERSION, seating: emptySeating(), clock, evening, spectators: [] }, catalog);
    return room.evening.configure(game ?? catalog[0].id, options) ?? room;
  }

  /** If this throws, the room is spoilt: build it again, passing `isFaulty` for that entry to have it refused. */
  apply({ at, format, seed, entry }: LoggedEntry, effects: Effects, isFaulty = false): Answer {
    requireKnownFormat(format);
    const { seating, clock, evening } = this;
    if (!clock.advance(at, entry.type === 'node-gone')) effects.roomChanged = true;
    const step: Step = { at, now: clock.state.now, random: new Random(seed), effects };
    if (at >= (seating.successionAt ?? Number.POSITIVE_INFINITY)) {
      seating.passHostOn();
      effects.roomChanged = true;
    }

    evening.settle(step);
    const answer = 'id' in entry ? this.#answer(entry, step, isFaulty) : this.#note(entry, step, isFaulty);
    evening.settle(step);

    if (effects.roomChanged) {
      seating.watchHost(at);
      clock.state.running = evening.running !== undefined && !evening.state.paused && seating.hasPeople;
    }
    return answer;
  }

  /** When a `tick` is next needed, in milliseconds since 1970. */
  wakeAt(): number | undefined {
    const forMatch = this.clock.wakeAt(this.evening.running?.match.deadline());
    const forHost = this.seating.successionAt;
    return forMatch === undefined || forHost === undefined ? (forMatch ?? forHost) : Math.min(forMatch, forHost);
  }

  save(): SavedRoom {
    return {
      format: FORMAT_VERSION,
      seating: this.seating.state,
      clock: this.clock.state,
      evening: this.evening.save(),
      spectators: [...this.spectators],
    };
  }

  #answer(request: Request, step: Step, isFaulty: boolean): Answer {
    const seat = this.seating.byId(request.seat);
    const earlier = seat && recallAnswer(seat, request.id);
    if (earlier) return earlier;
    if (seat?.status !== 'seated') return refuse('not-seated');

    let answer: Answer;
    if (isFaulty) answer = refuse('internal-error');
    else if (request.type === 'move') answer = this.#move(seat.id, request.deal, request.move, step);
    else answer = this.#command(seat, request.command, step);
    if (answer.ok || answer.error !== 'rate-limited') rememberAnswer(seat, request.id, answer);
    return answer;
  }

  #move(player: PlayerId, deal: number, move: unknown, step: Step): Answer {
    const { contest, state } = this.evening;
    if (deal !== this.evening.deal) return refuse('stale-deal');
    if (!contest) return refuse('not-yet');
    if (state.paused) return refuse('paused');
    return contest.play(player, move, step);
  }

  #command(seat: Seat, command: RoomCommand, step: Step): Answer {
    if (isHostCommand(command) && seat.id !== this.seating.state.host) return refuse('not-host');
    const outcome = isHostCommand(command)
      ? runHostCommand(this, command, step)
      : runSeatCommand(this, seat, command, step);
    if (outcome?.ok !== false && command.type !== 'react') step.effects.roomChanged = true;
    return outcome ?? DONE;
  }

  #note(entry: Exclude<Entry, Request>, step: Step, isFaulty: boolean): Answer {
    if (entry.type === 'tick') return DONE;
    if (isFaulty) return refuse('internal-error');
    step.effects.roomChanged = true;
    switch (entry.type) {
      case 'arrive':
        return this.#arrive(entry, step);
      case 'depart':
        this.#depart(this.seating.byId(entry.seat), entry.node, step);
        return DONE;
      case 'spectators':
        if (entry.count === 0) this.spectators.delete(entry.node);
        else this.spectators.set(entry.node, entry.count);
        return DONE;
      case 'node-gone':
        this.spectators.delete(entry.node);
        for (const seat of this.seating.seated) this.#depart(seat, entry.node, step);
        return DONE;
    }
  }

  #arrive({ node, tokenHash, name }: Extract<Entry, { type: 'arrive' }>, step: Step): Answer {
    const refusal = this.seating.refusalOf(tokenHash, name);
    if (refusal) return refuse(refusal);
    const seat = this.seating.admit(tokenHash, name);
    if (!seat.nodes.includes(node)) seat.nodes = seat.nodes.concat(node);
    this.evening.running?.welcome(seat.id, !seat.sitsOut, step);
    return DONE;
  }

  #depart(seat: Seat | undefined, node: NodeId, step: Step): void {
    if (!seat?.nodes.includes(node)) return;
    seat.nodes = seat.nodes.filter((other) => other !== node);
    if (seat.nodes.length === 0) this.evening.running?.attend(seat.id, false, step);
  }
}
