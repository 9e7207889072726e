import {
  adviseOn,
  checkProgram,
  type KarelCommand,
  type KarelFunction,
  type KarelView,
  resetWorld,
  runProgram,
  type TraceStep,
  type World,
  withFunctions,
} from '@oscurilandia/core/games/karel';
import { batch, computed, signal } from '@preact/signals';
import { EMPTY_JOURNAL, type Journal, withEntries, withPlayback } from './journal.ts';
import { advanced, isAtEnd, movedTo, type Playback, stepsWorthPlaying, worldShown } from './playback.ts';

type PilotView = World & Pick<KarelView, 'functions' | 'start' | 'lesson'>;

/**
 * One player's robot. What is on the screen is the truth: a run is traced here, and the server is told of it only as
 * far as it has been shown. Whenever nothing is on its way there, the server's world is the one that counts.
 */
export class Pilot {
  readonly playback = signal<Playback | undefined>(undefined);
  readonly unanswered = signal(0);
  readonly world = computed<World>(() => (this.playback.value ? worldShown(this.playback.value) : this.#told.value));
  readonly journal = computed<Journal>(() =>
    this.playback.value ? withPlayback(this.#past.value, this.playback.value) : this.#past.value,
  );
  readonly #past = signal(EMPTY_JOURNAL);
  /** The world once the server has run all that was sent. */
  readonly #told;
  /** How many steps of the playback that holds. */
  #stepsTold: number | undefined;
  #functions: readonly KarelFunction[];
  readonly #start: World;
  /** A teacher is told of a program that cannot run, too. */
  readonly #isTaught: boolean;
  readonly #send: (command: KarelCommand) => Promise<unknown>;

  constructor(view: PilotView, send: (command: KarelCommand) => Promise<unknown>) {
    this.#told = signal(worldOf(view));
    this.#functions = view.functions;
    this.#start = view.start;
    this.#isTaught = view.lesson !== undefined;
    this.#send = send;
  }

  /** Call it with the latest view, whenever that or `unanswered` changes. */
  follow(view: PilotView): void {
    if (this.unanswered.peek() > 0) return;
    this.#functions = view.functions;
    if (isSameWorld(view, this.#told.peek())) return;
    // A move was refused, or made from another tab.
    batch(() => {
      this.playback.value = undefined;
      this.#past.value = { ...this.#past.peek(), trail: EMPTY_JOURNAL.trail };
      this.#told.value = worldOf(view);
    });
  }

  /** Runs the editor's program from the stage's start, on a clean log. It shows the first step, and may go on. */
  runProgram(source: string, isPlaying: boolean): void {
    batch(() => {
      this.#close();
      const playback = this.#trace(source, 'editor', resetWorld(this.#told.peek(), this.#start));
      if (!playback && this.#isTaught) void this.#tell({ type: 'try', source, steps: 0 }, this.#told.peek());
      if (!playback) return;
      this.#past.value = EMPTY_JOURNAL;
      this.#show(movedTo(playback, 1, isPlaying));
    });
  }

  /** Runs a line from where the robot is seen to be, or is seen to be heading. False if it cannot run. */
  runLine(source: string): boolean {
    return batch(() => {
      const earlier = this.playback.peek();
      if (earlier?.origin === 'line') this.seek(earlier.steps.length);
      this.#close();
      const playback = this.#trace(source, 'line', this.#told.peek());
      if (playback) this.#show(movedTo(playback, 1, true));
      return playback !== undefined;
    });
  }

  reset(): void {
    batch(() => {
      this.#close();
      this.#past.value = withEntries({ ...this.#past.peek(), trail: EMPTY_JOURNAL.trail }, { kind: 'reset' });
      void this.#tell({ type: 'reset' }, resetWorld(this.#told.peek(), this.#start));
    });
  }

  seek(position: number, isPlaying = false): void {
    const playback = this.playback.peek();
    if (playback) this.#show(movedTo(playback, position, isPlaying));
  }

  /** The editor now holds this. A run of anything else stops where it is. */
  edit(draft: string): void {
    const playback = this.playback.peek();
    if (playback?.origin === 'editor' && playback.source !== draft) this.seek(playback.position);
  }

  advance(): void {
    const playback = this.playback.peek();
    if (playback) this.#show(advanced(playback));
  }

  /** Tells the server how far the editor's program has been shown, if that is news. An end or a win is told at once. */
  report(): void {
    const playback = this.playback.peek();
    if (playback?.origin === 'editor') this.#tellOf(playback);
  }

  #trace(source: string, origin: Playback['origin'], start: World): Playback | undefined {
    const steps: TraceStep[] = [];
    // The editor's program must be whole, or code that is no longer on the screen would run.
    const functions = origin === 'editor' && checkProgram(source, []) ? [] : this.#functions;
    const run = runProgram(source, start, functions, (step) => steps.push(step));
    if (run.ok) {
      const worthPlaying = stepsWorthPlaying(steps);
      return { source, origin, start, steps, defined: run.defined, worthPlaying, position: 0, isPlaying: false };
    }
    const advice = adviseOn(source, functions);
    this.#past.value = withEntries(
      this.#past.peek(),
      advice ? { kind: 'mistake', advice, origin } : { kind: 'trapped' },
    );
    return undefined;
  }

  #show(playback: Playback): void {
    const isFreshWin = worldShown(playback).status === 'won' && this.#told.peek().status !== 'won';
    this.playback.value = playback;
    if (isFreshWin || isAtEnd(playback)) this.#tellOf(playback);
  }

  /** A line can only be sent whole. */
  #tellOf(playback: Playback): void {
    const { source, origin, defined } = playback;
    const steps = origin === 'line' ? playback.steps.length : playback.position;
    if (steps === this.#stepsTold) return;
    this.#stepsTold = steps;
    this.#functions = withFunctions(this.#functions, defined);
    const world = worldShown({ ...playback, position: steps });
    void this.#tell(origin === 'line' ? { type: 'run', source } : { type: 'try', source, steps }, world);
  }

  /** Whatever has not been shown by now never happens. */
  #close(): void {
    this.report();
    const playback = this.playback.peek();
    if (playback) this.#past.value = withPlayback(this.#past.peek(), playback);
    this.playback.value = undefined;
    this.#stepsTold = undefined;
  }

  async #tell(command: KarelCommand, world: World): Promise<void> {
    this.#told.value = this.#told.peek().status === 'won' ? { ...world, status: 'won' } : world;
    this.unanswered.value++;
    await this.#send(command);
    this.unanswered.value--;
  }
}

function worldOf({ board, robot, bag, status }: World): World {
  return { board, robot, bag, status };
}

function isSameWorld(a: World, b: World): boolean {
  const facts = ({ board, robot, bag, status }: World): string =>
    [board, robot.row, robot.column, robot.facing, bag, status].join();
  return facts(a) === facts(b);
}
