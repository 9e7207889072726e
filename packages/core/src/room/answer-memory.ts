import type { Ms } from '../game.ts';
import type { Answer } from './vocabulary.ts';

const REMEMBERED_ANSWERS = 64;
/** The longest that a client can go on sending into a dead line. */
const SPAN_MS: Ms = 30_000;
/** In characters, for all of a room's seats together. It is some 15,000 commands. */
const MAX_ANSWERS_SIZE = 1_000_000;
/** What someone who has gone keeps in a full room: enough for the command with which they left. */
const FORMER_SEAT_SIZE = 500;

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
  /** The last two in which the seat sent anything, latest first. Their ids are kept, however many, while they fit. */
  spans?: Span[];
  /** The characters in all its ids and answers. */
  answersSize: number;
}

export function emptyMemory(): AnswerMemory {
  return { answered: 0, answerIds: '\n', answers: [], answersSize: 0 };
}

export function recallAnswer(
  { answerIds, answers, spans }: Omit<AnswerMemory, 'answersSize'>,
  id: string,
): Answer | undefined {
  const key = JSON.stringify(id);
  const at = answerIds.indexOf(`\n${key}\n`);
  if (at < 0) return spans?.[0]?.overflow?.[key] ?? spans?.[1]?.overflow?.[key];
  return answers[answerIds.slice(0, at).split('\n').length - 1];
}

/** Without a time, only the last 64 are kept. */
export function rememberAnswer(memory: AnswerMemory, id: string, answer: Answer, at?: number): void {
  const [latest, earlier] = memory.spans ?? [];
  if (at !== undefined && (!latest || at >= latest.at + SPAN_MS)) {
    if (earlier) forgetOverflow(memory, earlier, 0);
    memory.spans = [{ at, after: memory.answered }, ...(latest ? [latest] : [])];
  }
  const key = JSON.stringify(id);
  memory.answered++;
  memory.answerIds += `${key}\n`;
  // Most answers are alike, and can share one object.
  memory.answers.push(memory.answers.find((other) => isAlike(other, answer)) ?? answer);
  memory.answersSize += sizeOf(key, answer);
  if (memory.answers.length <= REMEMBERED_ANSWERS) return;
  const [oldestKey, oldest] = takeOldest(memory);
  const span = memory.spans?.find(({ after }) => memory.answered - REMEMBERED_ANSWERS > after);
  if (!span) return;
  const kept = withoutBulk(oldest);
  span.overflow ??= {};
  span.overflow[oldestKey] = kept;
  memory.answersSize += sizeOf(oldestKey, kept);
}

/** Keeps a room within its bound. Those who have gone forget first, and then whoever holds most, so a flood costs its sender. */
export function fitAnswers(seats: readonly (AnswerMemory & { status: string })[]): void {
  const isFull = (): boolean => seats.reduce((sum, seat) => sum + seat.answersSize, 0) > MAX_ANSWERS_SIZE;
  if (!isFull()) return;
  for (const seat of seats) if (seat.status !== 'seated') shrink(seat, FORMER_SEAT_SIZE);
  while (isFull()) {
    const largest = seats.reduce((most, seat) => (seat.answersSize > most.answersSize ? seat : most));
    shrink(largest, largest.answersSize * 0.75);
  }
}

/** For a memory that was stored without its size. */
export function measureAnswers({ answerIds, answers, spans = [] }: Omit<AnswerMemory, 'answersSize'>): number {
  const keys = answerIds.split('\n').slice(1);
  const overflow = spans.flatMap((span) => Object.entries(span.overflow ?? {}));
  return (
    answers.reduce((sum, answer, index) => sum + sizeOf(keys[index] ?? '', answer), 0) +
    overflow.reduce((sum, [key, answer]) => sum + sizeOf(key, answer), 0)
  );
}

/** The bulk of old answers goes before any id does, since it is the id that makes a command count once. */
function shrink(memory: AnswerMemory, size: number): void {
  const { answers, spans = [] } = memory;
  for (const [index, answer] of answers.slice(0, -1).entries()) {
    if (memory.answersSize <= size) return;
    const kept = withoutBulk(answer);
    answers[index] = kept;
    memory.answersSize -= sizeOf('', answer) - sizeOf('', kept);
  }
  for (const span of [...spans].reverse()) forgetOverflow(memory, span, size);
  while (memory.answersSize > size && answers.length > 0) takeOldest(memory);
  // Also mends a count that damage has changed, which would otherwise never fit.
  if (answers.length === 0) memory.answersSize = 0;
}

/** Oldest first, until the memory is down to this size. */
function forgetOverflow(memory: AnswerMemory, span: Span, size: number): void {
  if (!span.overflow) return;
  const kept: Span['overflow'] = {};
  for (const [key, answer] of Object.entries(span.overflow)) {
    if (memory.answersSize > size) memory.answersSize -= sizeOf(key, answer);
    else kept[key] = answer;
  }
  span.overflow = kept;
}

function takeOldest(memory: AnswerMemory): [key: string, Answer] {
  const end = memory.answerIds.indexOf('\n', 1);
  const key = memory.answerIds.slice(1, end);
  const answer = memory.answers.shift() as Answer;
  memory.answerIds = memory.answerIds.slice(end);
  memory.answersSize -= sizeOf(key, answer);
  return [key, answer];
}

function sizeOf(key: string, answer: Answer): number {
  return key.length + JSON.stringify(answer).length;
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
