import type { Ms } from '../game.ts';
import type { Answer } from './vocabulary.ts';

const REMEMBERED_ANSWERS = 64;
/** The longest that a client can go on sending into a dead line. */
const SPAN_MS: Ms = 30_000;

interface Span {
  at: number;
  /** How many commands had been answered before it. */
  after: number;
  /** Its commands that are no longer among the last 64, by id as JSON, without the bulky parts of their answers. */
  overflow?: Record<string, Answer>;
}

/** A seat's last answers, so that a command sent twice counts once. It is most of what a seat costs in memory. */
export interface AnswerMemory {
  /** Counts every command that was ever answered. */
  answered: number;
  /** Each as JSON between line ends, oldest first. One string takes a third of the memory of a list. */
  answerIds: string;
  answers: Answer[];
  /** The last two in which the seat sent anything, latest first. None of their ids is forgotten, however many. */
  spans?: Span[];
}

export function emptyMemory(): AnswerMemory {
  return { answered: 0, answerIds: '\n', answers: [] };
}

export function recallAnswer({ answerIds, answers, spans }: AnswerMemory, id: string): Answer | undefined {
  const key = JSON.stringify(id);
  const at = answerIds.indexOf(`\n${key}\n`);
  if (at < 0) return spans?.[0]?.overflow?.[key] ?? spans?.[1]?.overflow?.[key];
  return answers[answerIds.slice(0, at).split('\n').length - 1];
}

/** Without a time, only the last 64 are kept. */
export function rememberAnswer(memory: AnswerMemory, id: string, answer: Answer, at?: number): void {
  const latest = memory.spans?.[0];
  if (at !== undefined && (!latest || at >= latest.at + SPAN_MS)) {
    memory.spans = [{ at, after: memory.answered }, ...(latest ? [latest] : [])];
  }
  memory.answered++;
  memory.answerIds += `${JSON.stringify(id)}\n`;
  // Most answers are alike, and can share one object.
  memory.answers.push(memory.answers.find((earlier) => isAlike(earlier, answer)) ?? answer);
  if (memory.answers.length <= REMEMBERED_ANSWERS) return;
  const end = memory.answerIds.indexOf('\n', 1);
  const oldest = memory.answers.shift() as Answer;
  const span = memory.spans?.find(({ after }) => memory.answered - REMEMBERED_ANSWERS > after);
  if (span) {
    span.overflow ??= {};
    span.overflow[memory.answerIds.slice(1, end)] = withoutBulk(oldest);
  }
  memory.answerIds = memory.answerIds.slice(end);
}

function withoutBulk(answer: Answer): Answer {
  const fields = Object.entries(answer);
  const small = fields.filter(([, value]) => typeof value !== 'object');
  return small.length === fields.length ? answer : (Object.fromEntries(small) as Answer);
}

function isAlike(a: object, b: object): boolean {
  for (const key in a) if (Reflect.get(a, key) !== Reflect.get(b, key)) return false;
  for (const key in b) if (!(key in a)) return false;
  return true;
}
