import { type Game, refuse } from '../../../game.ts';
import { Random } from '../../../random.ts';
import type { Effects } from '../../effects.ts';
import { MatchClock } from '../../match-clock.ts';
import type { Trouble } from '../../recovery.ts';
import { versionOf } from '../../rules.ts';
import { answerTo } from './commands.ts';
import { type Format1Room, fromFormat1 } from './format-1.ts';
import { Matches } from './matches.ts';
import { cleanName } from './names.ts';
import { hasAnswered, rememberAnswer } from './seating.ts';
import type { ArchiveRecord, Arrival, Entry, Format2Room, Request, Seat, Step } from './stored.ts';

const IDLE_MS = 4 * 3_600_000;

interface Logged {
  serial: number;
  at: number;
  format: number;
  seed: string;
  entry: unknown;
}

/** A room of format 1 or 2, which can only replay its log. One class reads both, since a log may hold both. */
export class OldRoom {
  readonly #matches: Matches;

  constructor(stored: Format1Room | Format2Room, catalog: readonly Game[], effects: Effects) {
    this.#matches = new Matches('evening' in stored ? fromFormat1(stored, catalog) : stored, catalog, effects);
  }

  get records(): ArchiveRecord[] {
    return this.#matches.records;
  }

  apply({ serial, at, format, seed, ...logged }: Logged, effects: Effects, trouble?: Trouble): void {
    const entry = logged.entry as Entry;
    const matches = this.#matches;
    const { seating, state, check, saved } = matches;
    check.open(serial, entry.witness);
    new MatchClock(saved.clock).advance(at, entry.type === 'node-gone');
    const random = new Random(seed);
    const step = { at, now: saved.clock.now, random, effects, versions: entry.versions ?? {}, isFormat1: format === 1 };
    if (entry.type === 'tick') seating.passHostOnIfDue(entry.node, step);
    else if (step.isFormat1) seating.passHostOnIfDue(undefined, step);

    if (trouble === 'diverges') matches.distrust();
    if (entry.stop?.match === state.matchesPlayed + 1) matches.endOn(entry.stop.standings, step);
    matches.settle(step);
    if ('id' in entry) this.#answer(entry, step, trouble === 'throws');
    else if (entry.type !== 'tick' && trouble !== 'throws') this.#note(entry, step);
    if (trouble === 'diverges') matches.distrust();
    matches.settle(step);
    check.close(seed, random.draws);

    seating.watchHost(step);
    saved.clock.running = matches.running !== undefined && !state.paused && seating.firstPresent !== undefined;
  }

  save(): Format2Room {
    const { saved, state, current, check } = this.#matches;
    const match = current ? { version: versionOf(current.game), ...current.save() } : null;
    return { ...saved, matches: { state, current: match, check: check.save() } };
  }

  #answer(request: Request, step: Step, isFaulty: boolean): void {
    const { seating, night } = this.#matches.saved;
    const seat = this.#matches.seating.byId(request.seat);
    if (request.by && !seat?.tokenHash?.startsWith(request.by)) return;
    if (seat?.status !== 'seated' || hasAnswered(seat, request.id)) return;
    night.activeAt = step.at;
    if (seat.id === seating.host && seating.hostMissedSince !== null && !step.isFormat1) {
      seating.hostMissedSince = step.at;
    }
    const answer = isFaulty ? refuse('internal-error') : answerTo(this.#matches, seat, request, step);
    if (request.type === 'move') this.#matches.check.noteAnswer(answer);
    if (answer.ok || answer.error !== 'rate-limited') rememberAnswer(seat, request.id, answer, step);
  }

  #note(entry: Exclude<Entry, Request | { type: 'tick' }>, step: Step): void {
    const { seating, saved } = this.#matches;
    const { night } = saved;
    const spectators = new Map(saved.spectators);
    if (night.activeAt > 0 && step.at - night.activeAt >= IDLE_MS) night.idleSince = night.activeAt;
    if (entry.type === 'arrive') this.#arrive(entry, step);
    else if (entry.type === 'depart') this.#depart(seating.byId(entry.seat), entry.node, step);
    else if (entry.type === 'spectators' && entry.count > 0) spectators.set(entry.node, entry.count);
    else spectators.delete(entry.node);
    saved.spectators = [...spectators];
    if (entry.type !== 'node-gone') return;
    if (!step.isFormat1) seating.state.hostMissedSince = null;
    for (const seat of seating.seated) this.#depart(seat, entry.node, step);
  }

  #arrive(arrival: Arrival, step: Step): void {
    const { tokenHash, node } = arrival;
    const { seating } = this.#matches;
    const claimed = seating.seated.find(
      ({ claim }) => claim && claim.secret === arrival.claim && step.at < claim.expiresAt,
    );
    if (!this.#isLetIn(arrival, claimed, step)) return;
    const other = seating.byToken(tokenHash);
    if (claimed && claimed !== other) {
      if (other?.id === seating.state.host) seating.makeHost(claimed, step);
      if (other?.status === 'seated') this.#matches.giveUpSeat(other, 'left', step);
      if (other) other.tokenHash = null;
      Object.assign(claimed, { tokenHash, nodes: [], cameBy: claimed.claim?.secret, claim: undefined });
    }
    const seat = seating.byToken(tokenHash) ?? seating.issue(tokenHash, null, arrival.name);
    const wasSeated = seat.status === 'seated';
    if (!wasSeated) seating.sit(seat, step);
    if (seating.state.host === null && !step.isFormat1)
      Object.assign(seating.state, { locked: false, keepHost: false });
    seating.state.host ??= seat.id;
    if (!wasSeated) seating.suggestNameIfDue(seat, step);
    if (!seat.nodes.includes(node)) seat.nodes = seat.nodes.concat(node);
    this.#matches.welcome(seat, step);
  }

  #isLetIn(arrival: Arrival, claimed: Seat | undefined, { isFormat1 }: Step): boolean {
    const { seating } = this.#matches;
    const { locked, host, house } = seating.state;
    const known = seating.byToken(arrival.tokenHash);
    if (known?.status === 'removed') return false;
    if (arrival.claim !== undefined && arrival.claim !== known?.cameBy) return claimed !== undefined;
    if (known?.status === 'seated') return true;
    if (!known && seating.byId(arrival.seat)?.cameBy !== undefined) return false;
    if ((locked && (host !== null || isFormat1)) || seating.isFull) return false;
    if (known) return true;
    const wouldKeepName = house.names === 'clean' || (house.names === 'suggested' && host === null);
    return cleanName(arrival.name) !== undefined && !(arrival.isRude && wouldKeepName);
  }

  #depart(seat: Seat | undefined, node: string, step: Step): void {
    if (!seat?.nodes.includes(node)) return;
    seat.nodes = seat.nodes.filter((other) => other !== node);
    if (seat.nodes.length === 0) this.#matches.running?.attend(seat.id, false, step);
  }
}
