import * as v from 'valibot';
import { type Game, type Refused, refuse, type Standing, type Teaching } from '../game.ts';
import { amended, corrected } from './amendments.ts';
import { type ArchiveCounts, archiveAmendment, archiveReplays, archiveResult, isArchiveFull } from './archive.ts';
import type { Effects, Step } from './effects.ts';
import type { MatchClock } from './match-clock.ts';
import { MatchRunner, type SavedMatch } from './match-runner.ts';
import type { NextMatch } from './next-match.ts';
import type { Night } from './night.ts';
import { isStopped, restoreOrStop, stop } from './recovery.ts';
import { ReplayCheck, type SavedCheck } from './replay-check.ts';
import { personOf, resultOf } from './result.ts';
import { rulesFor, versionOf } from './rules.ts';
import { identityOf, type Seat } from './seat.ts';
import type { Seating } from './seating.ts';
import type { Sheet } from './teaching.ts';
import type { Correction, Identity, MatchResult, Phase, RankedPlayer, RoomRefusal } from './vocabulary.ts';

/** For each game. Beyond that, the one that has gone longest unplayed is forgotten. */
const MAX_RECORDS = 64;

interface MatchesState extends ArchiveCounts {
  matchesStarted: Record<string, number>;
  /** By game, and then by key. */
  records: Record<string, Record<string, number>>;
  phase: Phase;
  paused: boolean;
  /** Boards dealt before the current match. */
  earlierDeals: number;
  /** Those who left the current match, as they were then. */
  leavers: (Identity & Pick<RankedPlayer, 'sameAs'>)[];
  /** Of the current match, once it is over. */
  result: MatchResult | null;
  sheet?: Sheet;
}

export interface SavedMatches {
  state: MatchesState;
  current: (SavedMatch & { version: number }) | null;
  check: SavedCheck;
}

interface Surroundings {
  seating: Seating;
  clock: MatchClock;
  night: Night;
  next: NextMatch;
}

export function noMatches(): SavedMatches {
  const counts = { matchesStarted: {}, matchesPlayed: 0, archived: 0, earlierDeals: 0, replays: 0, amendments: 0 };
  return {
    state: { ...counts, records: {}, phase: 'lobby', paused: false, leavers: [], result: null },
    current: null,
    check: { serial: 0, checksum: 0 },
  };
}

/** One match after another on the same seats: what is being played, and how it came out. */
export class Matches {
  readonly state: MatchesState;
  readonly check: ReplayCheck;
  readonly #seating: Seating;
  readonly #clock: MatchClock;
  readonly #night: Night;
  readonly #next: NextMatch;
  #current: MatchRunner | undefined;

  constructor(
    { state, current, check }: SavedMatches,
    { seating, clock, night, next }: Surroundings,
    effects: Effects,
  ) {
    this.state = state;
    this.#seating = seating;
    this.#clock = clock;
    this.#night = night;
    this.#next = next;
    this.#current = current ? restoreOrStop(next.game, current, effects) : undefined;
    this.check = new ReplayCheck(check, this.#current?.standings ?? []);
    if (this.isStopped) this.distrust();
    if (this.isStopped && !this.running) this.returnToLobby();
  }

  /** The match being played, or the one just finished. */
  get current(): MatchRunner | undefined {
    return this.#current;
  }

  get running(): MatchRunner | undefined {
    return this.state.phase === 'playing' ? this.#current : undefined;
  }

  /** Whether the match cannot go on, and waits for the end of the log to say what it ends on. */
  get isStopped(): boolean {
    return isStopped(this.#current);
  }

  /** Of the current match, also once it is over. */
  get teaching(): Teaching | undefined {
    return this.#current?.match.teaching;
  }

  get deal(): number {
    return this.state.earlierDeals + (this.#current?.match.boardsDealt() ?? 0);
  }

  /** Everyone who is or was in the current match, best first. */
  get ranking(): RankedPlayer[] {
    if (this.state.result) return this.state.result.placings;
    const ranking: RankedPlayer[] = [];
    for (const { player, ...standing } of this.#current?.standings ?? []) {
      const seat = this.#seating.byId(player);
      const who = seat?.status === 'seated' ? seat : (this.state.leavers.find(({ id }) => id === player) ?? seat);
      if (!who) continue;
      const alias = 'sameAs' in who && { sameAs: who.sameAs };
      ranking.push(Object.assign(identityOf(who), { team: this.teamOf(who) }, standing, alias));
    }
    return ranking;
  }

  teamOf({ team }: Identity, rules = this.running?.game ?? this.#next.game): number | null {
    return rules.teams === 'none' ? null : team;
  }

  start(step: Step): Refused<RoomRefusal> | undefined {
    const { state } = this;
    const rules = rulesFor(this.#next.game, step.versions);
    const lineup = this.#seating.lineup(rules.seats.max);
    if (this.running) return refuse('match-running');
    if (isArchiveFull(state)) return refuse('archive-full');
    const options = this.#next.optionsUnder(rules);
    const least = rules.fewestPlayers?.(options) ?? rules.seats.min;
    if (lineup.length < least) return refuse('not-enough-players', { least });

    this.returnToLobby();
    this.#clock.state.now = step.now = 0;
    const players = lineup.map((seat) => ({
      id: seat.id,
      team: this.teamOf(seat, rules),
      loadout: loadoutOf(seat, rules),
      isBot: seat.bot !== null,
    }));
    const earlierMatches = state.matchesStarted[rules.id] ?? 0;
    const records = { ...state.records[rules.id] };
    this.#current = MatchRunner.start(rules, { players, options, earlierMatches, records }, step);
    this.check.beginMatch(this.#current.standings);
    state.matchesStarted[rules.id] = earlierMatches + 1;
    state.phase = 'playing';
    this.#night.state.idleSince = null;
    return undefined;
  }

  /** For a seat that is here: it is present in the running match, which it joins if it may. */
  welcome(seat: Seat, step: Step): void {
    if (!seat.sitsOut) this.running?.welcome(seat.id, this.teamOf(seat), step, seat.bot !== null);
    this.running?.attend(seat.id, true, step);
  }

  release(seat: Seat, step: Step): void {
    if (!this.running?.has(seat.id)) return;
    this.state.leavers = [...this.state.leavers.filter(({ id }) => id !== seat.id), identityOf(seat)];
    this.running.release(seat.id, step);
  }

  /** Changes who the results so far say that someone is. */
  amend(all: Correction[], { effects }: Step): void {
    const { state } = this;
    state.leavers = state.leavers.map((leaver) => corrected(leaver, all));
    const corrections = all.filter(({ player }) => this.#seating.byId(player)?.hasResult);
    if (corrections.length === 0) return;
    const amendment = { upTo: state.matchesPlayed, corrections };
    state.result &&= amended(state.result, amendment);
    this.#night.amend(amendment);
    archiveAmendment(state, amendment, effects);
  }

  /** The owner of one seat has taken over another, and is one person in the results. */
  merge(former: Seat, seat: Seat, step: Step): void {
    this.amend([{ player: former.id, name: seat.name, sameAs: seat.id }], step);
    if (former.hasResult) seat.hasResult = true;
  }

  /** The host ends the match as it stands. */
  end(step: Step): void {
    this.running?.end(step);
    this.settle(step, true);
  }

  returnToLobby(): void {
    const [teacher, game, body] = [this.teaching?.teacher, this.#current?.game.id, this.teaching?.sheet()];
    if (teacher && game && body) this.state.sheet = { teacher, game, body };
    Object.assign(this.state, { earlierDeals: this.deal, phase: 'lobby', replays: 0, leavers: [], result: null });
    this.#current = undefined;
  }

  /** Fires what is due, and finishes a match that is over. A game that throws here loses its match, not the room. */
  settle(step: Step, hasHostEnded = false): void {
    const runner = this.running;
    if (!runner) return;
    try {
      runner.settle(step);
      this.check.noteStandings(runner.standings);
      archiveReplays(this.state, runner, step.effects);
      if (runner.match.isOver()) this.#finish(runner, step, hasHostEnded);
    } catch (fault) {
      step.effects.fault = fault;
      this.endOn(runner.standings, step);
    }
  }

  /** The rules no longer give what players were told, so from here the match follows the standings in the log. */
  distrust(): void {
    this.check.giveUp();
    if (this.running) stop(this.running, () => this.check.stored);
  }

  endOn(standings: readonly Standing[], step: Step): void {
    const runner = this.running;
    if (!runner) return;
    stop(runner, () => standings);
    runner.settle(step);
    this.#finish(runner, step, false);
  }

  save(): SavedMatches {
    const runner = this.#current;
    const current = runner ? { version: versionOf(runner.game), ...runner.save() } : null;
    return { state: this.state, current, check: this.check.save() };
  }

  #finish(runner: MatchRunner, step: Step, hasHostEnded: boolean): void {
    const when = {
      match: ++this.state.matchesPlayed,
      night: this.#night.state.number,
      endedAt: step.at,
      durationMs: step.now,
    };
    const result = resultOf(runner, when, this.ranking, hasHostEnded, this.state.records[runner.game.id] ?? {});
    this.#keepRecord(result);
    this.#night.count(result);
    for (const seat of result.placings.map((placing) => this.#seating.byId(personOf(placing)))) {
      if (seat) seat.hasResult = true;
    }
    archiveResult(this.state, runner, result, step.effects);
    this.check.note('over');
    Object.assign(this.state, { phase: 'finished', paused: false, result });
    step.effects.roomChanged = true;
    // There is no board to show under the podium.
    if (this.isStopped) this.returnToLobby();
  }

  #keepRecord({ game, record }: MatchResult): void {
    if (!record) return;
    const others = Object.entries(this.state.records[game] ?? {}).filter(([key]) => key !== record.key);
    const best = Math.max(record.value, record.previous ?? record.value);
    this.state.records[game] = Object.fromEntries([...others, [record.key, best]].slice(-MAX_RECORDS));
  }
}

function loadoutOf(seat: Seat, rules: Game): unknown {
  const stored = v.safeParse(rules.loadout, seat.loadouts[rules.id] ?? {});
  return stored.success ? stored.output : v.parse(rules.loadout, {});
}
