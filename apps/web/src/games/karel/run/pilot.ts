import {
  type KarelCommand,
  type KarelFunction,
  type KarelView,
  type RunRefusal,
  resetWorld,
  runProgram,
  type TraceStep,
  type World,
  withFunctions,
} from '@oscurilandia/core/games/karel';
import { batch, computed, signal } from '@preact/signals';
import { EMPTY_JOURNAL, type Journal, withEntries, withPlayback } from './journal.ts';
import { advanced, isAtEnd, movedTo, type Playback, worldShown } from './playback.ts';

/**
 * One player's robot as their screen shows it. A run is traced here and shown at once, while the server runs it too.
 * Whenever nothing is on its way there, the server's world is the one that counts.
 */
export class Pilot {
  readonly playback = signal<Playback | undefined>(undefined);
  readonly unanswered = signal(0);
  readonly world = computed<World>(() =>
    this.playback.value ? worldShown(this.playback.value) : this.#expected.value,
  );
  readonly journal = computed<Journal>(() =>
    this.playback.value ? withPlayback(this.#past.value, this.playback.value) : this.#past.value,
  );
  readonly #past = signal(EMPTY_JOURNAL);
  /** The world once the server has run all that was sent. */
  readonly #expected;
  #functions: readonly KarelFunction[];
  readonly #start: World;
  readonly #send: (command: KarelCommand) => Promise<unknown>;

  constructor(view: KarelView, send: (command: KarelCommand) => Promise<unknown>) {
    this.#expected = signal(worldOf(view));
    this.#functions = view.functions;
    this.#start = view.start;
    this.#send = send;
  }

  /** Call it with the latest view, whenever that or `unanswered` changes. */
  follow(view: KarelView): void {
    if (this.unanswered.peek() > 0) return;
    this.#functions = view.functions;
    if (isSameWorld(view, this.#expected.peek())) return;
    // A move was refused, or made from another tab.
    batch(() => {
      this.playback.value = undefined;
      this.#past.value = { ...this.#past.peek(), trail: EMPTY_JOURNAL.trail };
      this.#expected.value = worldOf(view);
    });
  }

  /** Shows the first step, and goes on unless it is to start paused. A refused run is not sent. */
  run(source: string, origin: Playback['origin'], isPlaying = true): RunRefusal | undefined {
    const start = this.#expected.peek();
    const steps: TraceStep[] = [];
    const run = runProgram(source, start, this.#functions, (step) => steps.push(step));
    return batch(() => {
      this.#closePlayback();
      if (!run.ok) {
        this.#past.value = withEntries(this.#past.peek(), { kind: 'refused', refusal: run });
        return run;
      }
      this.#expected.value = run.world;
      this.#functions = withFunctions(this.#functions, run.defined);
      this.playback.value = movedTo({ source, origin, start, steps, position: 0, isPlaying }, 1, isPlaying);
      void this.#tellServer({ type: 'run', source });
      return undefined;
    });
  }

  reset(): void {
    batch(() => {
      const playback = this.playback.peek();
      const past = playback ? withPlayback(this.#past.peek(), playback) : this.#past.peek();
      this.#past.value = withEntries({ ...past, trail: EMPTY_JOURNAL.trail }, { kind: 'reset' });
      this.playback.value = undefined;
      this.#expected.value = resetWorld(this.#expected.peek(), this.#start);
      void this.#tellServer({ type: 'reset' });
    });
  }

  seek(position: number, isPlaying = false): void {
    const playback = this.playback.peek();
    this.playback.value = playback && movedTo(playback, position, isPlaying);
  }

  advance(): void {
    const playback = this.playback.peek();
    this.playback.value = playback && advanced(playback);
  }

  #closePlayback(): void {
    const playback = this.playback.peek();
    if (!playback) return;
    const past = withPlayback(this.#past.peek(), movedTo(playback, playback.steps.length, false));
    this.#past.value = isAtEnd(playback) ? past : withEntries(past, { kind: 'skipped' });
    this.playback.value = undefined;
  }

  async #tellServer(command: KarelCommand): Promise<void> {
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
