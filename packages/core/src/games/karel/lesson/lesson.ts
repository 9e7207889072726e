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
  type Teaching,
} from '../../../game.ts';
import { runProgram } from '../language/run.ts';
import { type DealtStage, dealStage, endOfClock, type KarelOptions, type StageLabel } from '../options.ts';
import type { KarelAnswer, KarelCommand, KarelTypes, SavedLesson } from '../types.ts';
import { changeBetween, type KarelView } from '../view.ts';
import { resetWorld, rocksLeft } from '../world.ts';
import {
  afterAttempt,
  afterClearing,
  keptSource,
  type Learner,
  newLearner,
  onNextStage,
  withPresence,
  withProgram,
} from './learner.ts';
import { type LessonSheet, markOf, type Pupil, tallyOf } from './marks.ts';
import { slipIn } from './slip.ts';

type Notices = Notice<KarelTypes>[];

/** A run of stages that each pupil takes at their own pace. It ranks nobody, and waits for whoever has yet to come. */
export class Lesson implements Match<KarelTypes> {
  readonly teaching: Teaching;
  readonly #stages: DealtStage[];
  readonly #labels: StageLabel[];
  readonly #learners: Map<PlayerId, Learner>;
  readonly #endsAt: Ms | null;
  #over: boolean;
  #standings: Standing[] = [];

  constructor({ learners, teacher, endsAt, over }: SavedLesson, { stages = [] }: KarelOptions) {
    const sheet = (): LessonSheet | undefined => (this.#sheet.pupils.some(hasWorked) ? this.#sheet : undefined);
    this.teaching = { teacher, sheet };
    this.#stages = stages.map(dealStage);
    this.#labels = this.#stages.map(({ start: _start, ...label }) => label);
    this.#learners = new Map(learners.map((learner) => [learner.player, learner]));
    this.#endsAt = endsAt;
    this.#over = over;
  }

  static start({ players, options }: Setup<KarelTypes>, moment: Moment): Lesson {
    const lesson = new Lesson(
      { learners: [], teacher: null, endsAt: endOfClock(options, moment.now), over: false },
      options,
    );
    for (const { id } of players) lesson.join(id, moment);
    return lesson;
  }

  play(player: PlayerId, command: KarelCommand, { now }: Moment): Played<KarelTypes> {
    const learner = this.#learners.get(player);
    if (!learner || this.#over) return refuse('round-over');
    if (command.type === 'nextStage') return this.#goOn(learner, now);
    if (command.type !== 'reset') return this.#run(learner, command, now);
    return this.#accept(learner, { ...learner, world: resetWorld(learner.world, this.#stageOf(learner).start) });
  }

  view(viewer: PlayerId | null): KarelView {
    const learner = viewer === null ? undefined : this.#learners.get(viewer);
    const own = learner?.hasLeft ? undefined : learner;
    const isTeacher = viewer !== null && viewer === this.teaching.teacher;
    const stage = this.#stageOf(own);
    return {
      ...(own?.world ?? stage.start),
      ...stage,
      seat: own?.player ?? null,
      functions: [],
      liveBoards: false,
      endsAt: this.#endsAt,
      over: this.#over,
      racers: [],
      lesson: {
        stages: own && !isTeacher ? this.#labels : this.#stages,
        own: own ? this.#pupilOf(own) : null,
        tally: viewer === null ? tallyOf(this.#sheet) : null,
      },
      ...(isTeacher && { pupils: this.#sheet.pupils }),
    };
  }

  deadline(): Ms | undefined {
    return this.#over ? undefined : (this.#endsAt ?? undefined);
  }

  expire(): Notices {
    return this.end();
  }

  /** Standings are public, and a pupil's marks are not. */
  standings(): readonly Standing[] {
    if (this.#standings.length !== this.#learners.size) {
      this.#standings = [...this.#learners.keys()].map((player) => ({ player, score: 0, rank: 1 }));
    }
    return this.#standings;
  }

  boardsDealt(): number {
    return 1;
  }

  isOver(): boolean {
    return this.#over;
  }

  ending(): Ending {
    return { reason: 'lesson', counts: false };
  }

  end(): Notices {
    this.#over = true;
    return [];
  }

  /** Their work stays on the sheet. */
  leave(player: PlayerId, { now }: Moment): Notices {
    const learner = this.#learners.get(player);
    if (learner) this.#learners.set(player, { ...withPresence(learner, false, now), hasLeft: true });
    return [];
  }

  join(player: PlayerId, { now }: Moment): Notices {
    const learner = this.#learners.get(player) ?? newLearner(player, this.#stageOf(undefined).start, now);
    this.#learners.set(player, { ...withPresence(learner, true, now), hasLeft: false });
    return [];
  }

  attend(player: PlayerId, present: boolean, { now }: Moment): undefined {
    const learner = this.#learners.get(player);
    if (learner) this.#learners.set(player, withPresence(learner, present, now));
  }

  save(): SavedLesson {
    const { teacher } = this.teaching;
    return { learners: [...this.#learners.values()], teacher, endsAt: this.#endsAt, over: this.#over };
  }

  /** No function is kept between runs, so that a program which is marked or played again is whole. */
  #run(learner: Learner, command: Extract<KarelCommand, { source: string }>, now: Ms): Played<KarelTypes> {
    const source = keptSource(command.source);
    const steps = command.type === 'try' ? command.steps : undefined;
    const { start } = this.#stageOf(learner);
    const from = steps === undefined ? learner.world : start;
    const run = runProgram(source, from, [], undefined, steps);
    if (!run.ok && run.error === 'trapped') return run;

    const { cleared } = markOf(learner);
    // A program that is being watched comes again and again, each time at another step.
    const isWatched = source === learner.source && !!steps && ![null, steps].includes(learner.stepsTried);
    let after = cleared || isWatched ? learner : afterAttempt(learner, source, slipIn(source, from), now);
    if (!run.ok) return { ...run, notices: this.#store(learner, after) };

    const hasWon = run.world.status === 'won';
    if (hasWon && !cleared) after = afterClearing(after, now);
    if (hasWon && cleared && from === start) after = withProgram(after, source);
    const world = learner.world.status === 'won' ? { ...run.world, status: 'won' as const } : run.world;
    return this.#accept(learner, { ...after, world, stepsTried: steps ?? null }, run.output);
  }

  /** A stage with no rocks is cleared by going on. */
  #goOn(learner: Learner, now: Ms): Played<KarelTypes> {
    const { cleared } = markOf(learner);
    const next = this.#stages[learner.marks.length];
    if (!cleared && rocksLeft(this.#stageOf(learner).start) > 0) return refuse('not-cleared');
    if (cleared && !next) return refuse('last-stage');
    const done = cleared ? learner : afterClearing(learner, now);
    const notices = this.#store(learner, next ? onNextStage(done, next.start, now) : done);
    return { ok: true, notices, redraw: learner.player };
  }

  #accept(before: Learner, after: Learner, output: KarelAnswer['output'] = []): Accepted<KarelTypes> {
    const { player } = after;
    const moved = { type: 'moved', player, change: changeBetween(before.world, after.world) } as const;
    return { ok: true, answer: { output }, notices: [{ event: moved, to: player }, ...this.#store(before, after)] };
  }

  /** The teacher is told of one row, and nobody else of anything but a count. */
  #store(before: Learner, after: Learner): Notices {
    const { player, marks, source } = after;
    this.#learners.set(player, after);
    if (marks === before.marks && source === before.source) return [];
    const to = [player, this.teaching.teacher ?? player];
    const notices: Notices = [{ event: { type: 'marked', pupil: this.#pupilOf(after) }, to }];
    if (markOf(after, before.marks.length - 1).cleared !== markOf(before).cleared) {
      notices.push({ event: { type: 'tallied', tally: tallyOf(this.#sheet) }, to: [null] });
    }
    return notices;
  }

  get #sheet(): LessonSheet {
    const pupils = [...this.#learners.values()]
      .filter((learner) => learner.player !== this.teaching.teacher && (!learner.hasLeft || hasWorked(learner)))
      .map((learner) => this.#pupilOf(learner));
    return { stages: this.#labels, pupils };
  }

  #pupilOf(learner: Learner): Pupil {
    const { player, lastMistake, triedAt, source, sourceAt, marks } = learner;
    const { stage } = this.#stageOf(learner);
    return { player, stage, attempts: markOf(learner).attempts, lastMistake, triedAt, source, sourceAt, marks };
  }

  #stageOf(learner: Learner | undefined): DealtStage {
    return this.#stages[(learner?.marks.length ?? 1) - 1] as DealtStage;
  }
}

function hasWorked({ marks }: Pick<Pupil, 'marks'>): boolean {
  return marks.some(({ attempts }) => attempts > 0);
}
