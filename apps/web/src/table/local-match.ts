import { type Game, type GameTypes, isAmong, type Ms, Random, type Refused, refuse } from '@oscurilandia/core';
import {
  type Answer,
  Effects,
  type Identity,
  MatchRunner,
  type MatchStep,
  type PlayerView,
} from '@oscurilandia/core/room';
import { type Signal, signal } from '@preact/signals';
import { v4 as uuid } from 'uuid';
import * as v from 'valibot';
import type { Table } from './game-ui.ts';

interface LocalSetup<T extends GameTypes> {
  game: Game<T>;
  /** What a host would choose. */
  options: object;
  me: Omit<Identity, 'bot' | 'team'>;
  /** Made at once and unseen, to go on with a match from its moves. */
  moves?: T['command'][];
  /** Hears of each move that is accepted after those. */
  onMove?(move: T['command']): void;
  onRefusal(refused: Refused<string>): void;
}

/** A match for one, in the page: the room's own runner behind a `Table`, so that a game's screens need no room. */
export class LocalMatch<T extends GameTypes> {
  readonly table: Signal<Table<T>>;
  readonly #setup: LocalSetup<T>;
  readonly #runner: MatchRunner<T>;
  readonly #listeners = new Set<Parameters<Table<T>['listen']>[0]>();
  readonly #startedAt = performance.now();
  #deadline: ReturnType<typeof setTimeout> | undefined;
  #isClosed = false;

  constructor(setup: LocalSetup<T>) {
    const { game, me, options, moves = [] } = setup;
    const players = [{ id: me.id, team: null, loadout: v.parse(game.loadout, {}) }];
    const step = this.#newStep(0);
    this.#setup = setup;
    this.#runner = MatchRunner.start(
      game,
      { players, options: v.parse(game.options, options), earlierMatches: 0 },
      step,
    );
    for (const move of moves) this.#runner.play(me.id, move, step);
    this.#runner.settle(step);
    this.table = signal(this.#tableNow());
    this.#awaitDeadline();
  }

  /** A move that is still in the air never lands. */
  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#deadline);
  }

  readonly #now = (): Ms => Math.floor(performance.now() - this.#startedAt);

  async #play(move: T['command']): Promise<Answer> {
    const { me, onMove, onRefusal } = this.#setup;
    await new Promise((landed) => setTimeout(landed, this.#runner.flightOf(move)));
    if (this.#isClosed) return refuse('no-match');
    const answer = this.#act((step) => this.#runner.play(me.id, move, step));
    if (answer.ok) onMove?.(move);
    else onRefusal(answer);
    return answer;
  }

  #act<Result>(action: (step: MatchStep) => Result): Result {
    const step = this.#newStep(this.#now());
    this.#runner.settle(step);
    const result = action(step);
    this.#runner.settle(step);
    const table = this.#tableNow();
    const events = step.effects.notices.filter(({ to }) => isAmong(to, this.#setup.me.id)).map(({ event }) => event);
    if (events.length > 0) for (const listener of this.#listeners) listener(events, table);
    this.table.value = table;
    this.#awaitDeadline();
    return result;
  }

  #awaitDeadline(): void {
    const due = this.#runner.deadline();
    clearTimeout(this.#deadline);
    if (due !== undefined) this.#deadline = setTimeout(() => this.#act(() => {}), due - this.#now());
  }

  #newStep(now: Ms): MatchStep {
    return { now, random: new Random(uuid()), effects: new Effects() };
  }

  #tableNow(): Table<T> {
    const runner = this.#runner;
    const isOver = runner.match.isOver();
    const seat = { bot: null, team: null, connected: true, total: 0, wins: 0, playsNext: true, loadout: null };
    const me: PlayerView = { ...this.#setup.me, ...seat, score: 0, rank: 1, ...runner.standings[0] };
    return {
      state: {
        you: me.id,
        players: [me],
        departed: [],
        teamPlay: 'none',
        phase: isOver ? 'finished' : 'playing',
        deal: runner.match.boardsDealt(),
        paused: false,
        clockRunning: !isOver,
        result: null,
      },
      view: runner.view(me.id),
      me,
      isHost: true,
      isOnline: true,
      player: () => me,
      now: this.#now,
      play: <Added extends object>(move: T['command']) => this.#play(move) as Promise<Answer<Added>>,
      skip: () => void this.#act((step) => runner.skip(step)),
      end: () => this.#act((step) => runner.end(step)),
      listen: (listener) => {
        this.#listeners.add(listener);
        return () => this.#listeners.delete(listener);
      },
    };
  }
}
