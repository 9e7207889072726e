import {
  type Accepted,
  type Ending,
  type Match,
  type Moment,
  type Ms,
  type Notice,
  type Played,
  type PlayerId,
  refuse,
  type Setup,
  type Standing,
} from '../../game.ts';
import { ranked } from '../../ranking.ts';
import { stepsTakenOf } from './attempt.ts';
import { type Deeds, deedBetween, RESTART } from './deeds.ts';
import { endingOf } from './ending.ts';
import { type Run, runProgram, type TraceStep } from './language/run.ts';
import { endOfClock, type KarelOptions, labelOf, type StageLabel, startingWorld } from './options.ts';
import { afterReset, afterRun, atStart, byProgress, hasWon, newRacer, programOf, type Racer } from './racer.ts';
import { type KarelReplay, type Track, trackWith } from './replay.ts';
import type { Course, KarelAnswer, KarelCommand, KarelTypes, SavedKarel } from './types.ts';
import { changeBetween, type KarelView, type RacerView } from './view.ts';
import { rocksLeft } from './world.ts';

export const MAX_RACERS = 50;
const MAX_DEEDS_SHOWN = 500;

type Notices = Notice<KarelTypes>[];

/** A race: everyone works on their own copy of one stage. */
export class KarelMatch implements Match<KarelTypes> {
  readonly #course: Course;
  readonly #label: StageLabel;
  readonly #liveBoards: boolean;
  readonly #racers: Map<PlayerId, Racer>;
  /** The latest to leave, kept so that someone who is let back in loses nothing. */
  #departed: readonly Racer[];
  #over: boolean;
  #ending: Ending = {};
  readonly #replays: KarelReplay[] = [];
  #standings: Standing[] | undefined;

  constructor({ race, racers, departed, over }: SavedKarel, options: KarelOptions) {
    this.#label = labelOf(options);
    this.#liveBoards = options.liveBoards;
    this.#course = race;
    this.#racers = new Map(racers.map((racer) => [racer.player, racer]));
    this.#departed = departed;
    this.#over = over;
  }

  static start({ players, options }: Setup<KarelTypes>, { now }: Moment): KarelMatch {
    const race = { start: startingWorld(options), endsAt: endOfClock(options, now) };
    const racers = players.map(({ id }) => newRacer(id, race.start));
    return new KarelMatch({ race, racers, departed: [], over: false }, options);
  }

  play(player: PlayerId, command: KarelCommand, { now }: Moment): Played<KarelTypes> {
    if (command.type === 'nextStage') return refuse('last-stage');
    const racer = this.#racers.get(player);
    if (!racer || (this.#over && !hasWon(racer))) return refuse('round-over');
    const { start } = this.#course;
    if (command.type === 'reset') return this.#accept(racer, afterReset(racer, start), RESTART, now);

    const { source } = command;
    const from = command.type === 'try' ? atStart(racer, start) : racer;
    const deeds: Deeds[] = [];
    let before = from.world;
    const note = ({ world }: TraceStep): void => {
      deeds.push(world === before ? '' : deedBetween(before, world));
      before = world;
    };
    const run = runProgram(source, from.world, from.functions, note, 'steps' in command ? command.steps : undefined);
    if (!run.ok) return run;
    // A program that is being watched comes again and again, each time a few steps further.
    const seen = command.type === 'run' ? 0 : hasWon(racer) ? undefined : stepsTakenOf(racer.attempt, source);
    const fresh = seen === undefined || seen > run.steps ? RESTART + deeds.join('') : deeds.slice(seen).join('');
    return this.#accept(racer, afterRun(from, source, run, now), fresh, now, run);
  }

  view(viewer: PlayerId | null): KarelView {
    const { start, endsAt } = this.#course;
    const own = viewer === null ? undefined : this.#racers.get(viewer);
    const { status, robot, bag, board } = own?.world ?? start;
    return {
      status,
      robot,
      bag,
      board,
      seat: own?.player ?? null,
      functions: own?.functions ?? [],
      ...this.#label,
      start,
      liveBoards: this.#liveBoards,
      endsAt,
      over: this.#over,
      racers: [...this.#racers.values()].map((racer) => this.#publicView(racer)),
    };
  }

  deadline(): Ms | undefined {
    return this.#over ? undefined : (this.#course.endsAt ?? undefined);
  }

  expire(): Notices {
    return this.#finish('clock');
  }

  standings(): readonly Standing[] {
    this.#standings ??= this.#rank();
    return this.#standings;
  }

  boardsDealt(): number {
    return 1;
  }

  isOver(): boolean {
    return this.#over;
  }

  ending(): Ending {
    return this.#ending;
  }

  takeReplays(): KarelReplay[] {
    return this.#replays.splice(0);
  }

  end(): Notices {
    return this.#finish('host');
  }

  /** The results of a finished match keep whoever was in it. */
  leave(player: PlayerId): Notices {
    const racer = this.#racers.get(player);
    if (!racer || this.#over) return [];
    this.#racers.delete(player);
    this.#departed = [...this.#departed, racer].slice(-MAX_RACERS);
    this.#standings = undefined;
    if (this.#haveAllWon()) this.#finish('cleared');
    return [{ event: { type: 'left', player } }];
  }

  join(player: PlayerId): Notices {
    if (this.#over || this.#racers.has(player)) return [];
    const racer = this.#departed.find((gone) => gone.player === player) ?? newRacer(player, this.#course.start);
    this.#racers.set(player, racer);
    this.#departed = this.#departed.filter((gone) => gone !== racer);
    this.#standings = undefined;
    return [
      { event: { type: 'joined', racer: this.#publicView(racer) } },
      { event: { type: 'seated', seat: player, world: racer.world, functions: racer.functions }, to: player },
    ];
  }

  save(): SavedKarel {
    return { race: this.#course, racers: [...this.#racers.values()], departed: this.#departed, over: this.#over };
  }

  #accept(before: Racer, after: Racer, deeds: Deeds, now: Ms, run?: Run): Accepted<KarelTypes> {
    const { player, rocksLeft, wonAt } = after;
    const track = hasWon(before) ? undefined : trackWith(trackOf(before), now, deeds, this.#course.start);
    this.#racers.set(player, track ? { ...after, track } : after);

    const event = { type: 'moved', player, change: changeBetween(before.world, after.world) } as const;
    const live = deeds.length > MAX_DEEDS_SHOWN ? event : { ...event, deeds };
    const notices: Notices = [this.#liveBoards ? { event: live } : { event, to: player }];
    if (run?.defined.length) notices.push({ event: { type: 'defined', functions: run.defined }, to: player });
    if (rocksLeft !== before.rocksLeft) {
      notices.push({ event: { type: 'progressed', player, rocksLeft, wonAt } });
      this.#standings = undefined;
    }

    const endsMatch = !this.#over && this.#haveAllWon();
    if (endsMatch) this.#finish('cleared');
    const answer: KarelAnswer = { output: run?.output ?? [] };
    return { ok: true, answer, notices, redraw: endsMatch };
  }

  #finish(cause: Parameters<typeof endingOf>[3]): Notices {
    if (this.#over) return [];
    const { start } = this.#course;
    const everyone = this.#everyone();
    const racers = everyone.map((racer) => ({ player: racer.player, wonAt: racer.wonAt, ...trackOf(racer) }));
    this.#over = true;
    this.#ending = endingOf(this.#label, start, everyone, cause);
    this.#replays.push({ ...this.#label, start, racers });
    return [];
  }

  #everyone(): Racer[] {
    return [...this.#racers.values(), ...this.#departed];
  }

  #haveAllWon(): boolean {
    return [...this.#racers.values()].every(hasWon);
  }

  #rank(): Standing[] {
    const rocks = rocksLeft(this.#course.start);
    return ranked(this.#everyone(), byProgress).map((racer) => ({
      player: racer.player,
      score: rocks - racer.rocksLeft,
      rank: racer.rank,
    }));
  }

  #publicView(racer: Racer): RacerView {
    const { player, rocksLeft, wonAt, world } = racer;
    return {
      player,
      rocksLeft,
      wonAt,
      world: this.#liveBoards ? world : null,
      program: this.#over ? programOf(racer) : null,
    };
  }
}

function trackOf({ track, world }: Racer): Track {
  return track ?? { from: world, moves: [] };
}
