import type { Answer } from './vocabulary.ts';

const REMEMBERED_ANSWERS = 64;

/** A seat's last answers, so that a command sent twice counts once. It is most of what a seat costs in memory. */
export interface AnswerMemory {
  /** Counts every command that was ever answered. */
  answered: number;
  /** Each as JSON between line ends, oldest first. One string takes a third of the memory of a list. */
  answerIds: string;
  answers: Answer[];
}

export function emptyMemory(): AnswerMemory {
  return { answered: 0, answerIds: '\n', answers: [] };
}

export function recallAnswer({ answerIds, answers }: AnswerMemory, id: string): Answer | undefined {
  const at = answerIds.indexOf(`\n${JSON.stringify(id)}\n`);
  return at < 0 ? undefined : answers[answerIds.slice(0, at).split('\n').length - 1];
}

export function rememberAnswer(memory: AnswerMemory, id: string, answer: Answer): void {
  memory.answered++;
  memory.answerIds += `${JSON.stringify(id)}\n`;
  // Most answers are alike, and can share one object.
  memory.answers.push(memory.answers.find((earlier) => isAlike(earlier, answer)) ?? answer);
  if (memory.answers.length <= REMEMBERED_ANSWERS) return;
  memory.answerIds = memory.answerIds.slice(memory.answerIds.indexOf('\n', 1));
  memory.answers.shift();
}

function isAlike(a: object, b: object): boolean {
  for (const key in a) if (Reflect.get(a, key) !== Reflect.get(b, key)) return false;
  for (const key in b) if (!(key in a)) return false;
  return true;
}
