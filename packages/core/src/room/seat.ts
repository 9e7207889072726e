import type { BotLevel, PlayerId } from '../game.ts';
import type { NodeId } from './entry.ts';
import type { Answer } from './vocabulary.ts';

const REMEMBERED_ANSWERS = 64;

export interface Seat {
  id: PlayerId;
  /** Null for a bot. */
  tokenHash: string | null;
  bot: BotLevel | null;
  name: string;
  look: number;
  /** A seat that is given up is remembered, so that its owner can come back to their total. */
  status: 'seated' | 'left' | 'removed';
  /** Where its owner has a socket open. */
  nodes: NodeId[];
  team: number | null;
  total: number;
  wins: number;
  sitsOut: boolean;
  /** When a game has too few places, the latest picked play. */
  pickOrder: number;
  loadouts: Record<string, unknown>;
  reactedAt: number;
  /** Counts every command that it was ever answered. */
  answered: number;
  /** Two short arrays take a fraction of the memory of a map. */
  answerIds: string[];
  answers: Answer[];
}

export function newSeat(number: number, identity: Pick<Seat, 'tokenHash' | 'bot' | 'name'>): Seat {
  return {
    id: `p${number}`,
    ...identity,
    look: 0,
    status: 'left',
    nodes: [],
    team: null,
    total: 0,
    wins: 0,
    sitsOut: false,
    pickOrder: 0,
    loadouts: {},
    reactedAt: 0,
    answered: 0,
    answerIds: [],
    answers: [],
  };
}

export function isPresentPerson(seat: Seat): boolean {
  return seat.status === 'seated' && seat.nodes.length > 0;
}

export function isPresent(seat: Seat): boolean {
  return seat.bot !== null || isPresentPerson(seat);
}

export function recallAnswer(seat: Seat, id: string): Answer | undefined {
  const index = seat.answerIds.indexOf(id);
  return index < 0 ? undefined : seat.answers[index];
}

export function rememberAnswer(seat: Seat, id: string, answer: Answer): void {
  seat.answered++;
  seat.answerIds.push(id);
  if (seat.answers.push(answer) <= REMEMBERED_ANSWERS) return;
  seat.answerIds.shift();
  seat.answers.shift();
}
