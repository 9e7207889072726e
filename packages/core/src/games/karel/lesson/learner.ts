import type { Ms, PlayerId } from '../../../game.ts';
import { LIMITS } from '../limits.ts';
import { withPlainLineEnds } from '../typed-text.ts';
import type { World } from '../world.ts';
import { type Mark, markOf, NO_MARK, type Pupil, type Slip } from './marks.ts';

/** A longer silence was a break, or a tab left open. */
const LONGEST_THOUGHT_MS: Ms = 5 * 60_000;

/** One player's part of a lesson. */
export interface Learner extends Readonly<Omit<Pupil, 'stage' | 'attempts'>> {
  readonly world: World;
  /** How far `source` has been played, if by a `try` on this stage. */
  readonly stepsTried: number | null;
  /** Their time that is in no mark yet is `heldMs`, and what has passed `since`, which is null while they are away. */
  readonly since: Ms | null;
  readonly heldMs: Ms;
  readonly hasLeft: boolean;
}

export function newLearner(player: PlayerId, world: World, now: Ms): Learner {
  const work = { marks: [NO_MARK], lastMistake: null, triedAt: 0, source: '', sourceAt: 0, stepsTried: null };
  return { player, world, ...work, since: now, heldMs: 0, hasLeft: false };
}

export function withPresence(learner: Learner, isPresent: boolean, now: Ms): Learner {
  return { ...learner, heldMs: unmarkedMs(learner, now), since: isPresent ? now : null };
}

/** As much as shows that a program is too long. Copied, since a slice would keep the whole message alive. */
export function keptSource(source: string): string {
  return [...withPlainLineEnds(source).slice(0, LIMITS.sourceLength + 1)].join('');
}

export function withProgram(learner: Learner, source: string): Learner {
  return { ...learner, source, sourceAt: learner.marks.length - 1 };
}

export function afterAttempt(learner: Learner, source: string, lastMistake: Slip | null, now: Ms): Learner {
  const attempts = markOf(learner).attempts + 1;
  return { ...marked(withProgram(learner, source), { attempts }, now), lastMistake, triedAt: now };
}

export function afterClearing(learner: Learner, now: Ms): Learner {
  return { ...marked(learner, { cleared: true }, now), lastMistake: null };
}

export function onNextStage(learner: Learner, world: World, now: Ms): Learner {
  return { ...learner, world, marks: [...learner.marks, NO_MARK], stepsTried: null, since: now, heldMs: 0 };
}

function marked(learner: Learner, changes: Partial<Mark>, now: Ms): Learner {
  const mark = markOf(learner);
  const timeMs = mark.timeMs + unmarkedMs(learner, now);
  return { ...learner, marks: [...learner.marks.slice(0, -1), { ...mark, ...changes, timeMs }], since: now, heldMs: 0 };
}

function unmarkedMs({ since, heldMs }: Learner, now: Ms): Ms {
  return Math.min(LONGEST_THOUGHT_MS, heldMs + now - (since ?? now));
}
