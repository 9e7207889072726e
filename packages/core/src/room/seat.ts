import type { BotLevel, PlayerId } from '../game.ts';
import { type AnswerMemory, emptyMemory } from './answer-memory.ts';
import type { NodeId } from './entry.ts';
import type { Figure, Identity } from './vocabulary.ts';

export interface Seat extends AnswerMemory {
  id: PlayerId;
  /** Null for a bot, and for a former seat whose owner took over another. */
  tokenHash: string | null;
  claim?: { secret: string; expiresAt: number; by?: PlayerId } | undefined;
  /** The claim with which its present token took it over. */
  cameBy?: string;
  bot: BotLevel | null;
  isProgram?: true | undefined;
  name: string;
  realName?: string | undefined;
  /** By the host. */
  isNameFixed?: boolean;
  look: number;
  figure?: Figure;
  /** A seat that is given up is remembered, so that its owner can come back to their total. */
  status: 'seated' | 'left' | 'removed';
  /** Where its owner has a socket open. */
  nodes: NodeId[];
  team: number | null;
  /** Some stored result has a place for them. */
  hasResult?: boolean;
  sitsOut: boolean;
  /** When a game has too few places, the latest picked play. */
  pickOrder: number;
  loadouts: Record<string, unknown>;
  reactedAt: number;
}

export function newSeat(number: number, identity: Pick<Seat, 'tokenHash' | 'bot' | 'name'>): Seat {
  return {
    id: `p${number}`,
    ...identity,
    look: 0,
    status: 'left',
    nodes: [],
    team: null,
    sitsOut: false,
    pickOrder: 0,
    loadouts: {},
    reactedAt: 0,
    ...emptyMemory(),
  };
}

export function identityOf({ id, name, look, figure, bot, isProgram, team }: Identity): Identity {
  return { id, name, look, ...(figure && { figure }), bot, ...(isProgram && { isProgram }), team };
}

export function isPresentPerson(seat: Seat): boolean {
  return seat.status === 'seated' && seat.nodes.length > 0;
}

export function isPresent(seat: Seat): boolean {
  return seat.bot !== null || isPresentPerson(seat);
}
