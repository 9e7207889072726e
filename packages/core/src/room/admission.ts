import { type PlayerId, refuse } from '../game.ts';
import type { Step } from './effects.ts';
import type { JoinRequest } from './entry.ts';
import { giveUpSeat, type Outcome, type RoomParts } from './host-commands.ts';
import { suggestNameIfDue } from './house-rules.ts';
import { cleanName } from './names.ts';
import { isRealName, setRealName } from './real-names.ts';
import type { Seat } from './seat.ts';
import type { Seating } from './seating.ts';
import { type AdmissionRefusal, type Answer, CLAIM_MINUTES } from './vocabulary.ts';

const HOMEWORK_CLAIM_MINUTES = 7 * 24 * 60;
const CLAIM_LETTERS = [...'abcdefghjkmnpqrstuvwxyz23456789'];
const CLAIM_LENGTH = 20;

/** A secret with which another token can take the seat, once. It replaces any earlier one. */
export function issueClaim({ matches }: RoomParts, seat: Seat, by: Seat, { at, random }: Step): Outcome {
  const teaching = matches.running?.match.teaching;
  // A pupil takes it home.
  const minutes = teaching && seat.id !== teaching.teacher ? HOMEWORK_CLAIM_MINUTES : CLAIM_MINUTES;
  const secret = Array.from({ length: CLAIM_LENGTH }, () => random.pick(CLAIM_LETTERS)).join('');
  seat.claim = { secret, expiresAt: at + minutes * 60_000, by: by.id };
  return { ok: true, claim: secret, minutes };
}

export function refusalOf(seating: Seating, request: JoinRequest, at: number): AdmissionRefusal | undefined {
  const { locked, host, house } = seating.state;
  const known = seating.byToken(request.tokenHash);
  if (known?.status === 'removed') return 'removed';
  if (!isRealName(request.realName ?? '')) return 'bad-name';
  // A handshake may be repeated, with the claim that it has already used.
  if (request.claim !== undefined && request.claim !== known?.cameBy) {
    return claimedBy(seating, request, at) ? undefined : 'bad-claim';
  }
  if (known?.status === 'seated') return undefined;
  if (!known && hasMoved(seating, request.seat)) return 'moved';
  if (locked && host !== null && known?.id !== seating.awaitedTeacher) return 'room-locked';
  if (seating.isFull) return 'room-full';
  if (known) return undefined;
  if (!cleanName(request.name)) return 'bad-name';
  const wouldKeepName = house.names === 'clean' || (house.names === 'suggested' && host === null);
  return request.isRude && wouldKeepName ? 'rude-name' : undefined;
}

export function arrive(parts: RoomParts, request: JoinRequest & { node: string }, step: Step): Answer {
  const { seating, matches } = parts;
  const refusal = refusalOf(seating, request, step.at);
  if (refusal) return refuse(refusal);
  const claimed = claimedBy(seating, request, step.at);
  if (claimed) handOver(parts, claimed, request.tokenHash, step);
  const wasSeated = seating.byToken(request.tokenHash)?.status === 'seated';
  const seat = seating.admit(request.tokenHash, request.name);
  if (!wasSeated) suggestNameIfDue(seating, seat, step.random);
  if (request.realName && !seat.realName) setRealName(seat, request.realName);
  if (request.program) seat.isProgram = true;
  if (!seat.nodes.includes(request.node)) seat.nodes = seat.nodes.concat(request.node);
  matches.welcome(seat, step);
  return { ok: true };
}

function claimedBy(seating: Seating, { claim: secret }: JoinRequest, at: number): Seat | undefined {
  return seating.seated.find(({ claim }) => claim !== undefined && claim.secret === secret && at < claim.expiresAt);
}

export function hasMoved(seating: Seating, player: PlayerId | undefined): boolean {
  return player !== undefined && seating.byId(player)?.cameBy !== undefined;
}

/** A token holds one seat, so any other that it had is given up. The role of host stays with the person. */
function handOver(parts: RoomParts, seat: Seat, tokenHash: string, step: Step): void {
  const { seating } = parts;
  const other = seating.byToken(tokenHash);
  if (other === seat) return;
  Object.assign(seat, { tokenHash, nodes: [], cameBy: seat.claim?.secret, claim: undefined, isProgram: undefined });
  if (other) {
    if (seating.state.teacher === other.id) seating.state.teacher = seat.id;
    seat.realName ??= other.realName;
    if (seating.state.host === other.id) seating.makeHost(seat);
    if (other.status === 'seated') giveUpSeat(parts, other, 'left', step);
    parts.matches.merge(other, seat, step);
    Object.assign(other, { tokenHash: null, realName: undefined });
  }
}
