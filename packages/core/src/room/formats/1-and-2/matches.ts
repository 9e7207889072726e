import * as v from 'valibot';
import { type Game, type Refused, refuse, type Standing } from '../../../game.ts';
import { check } from '../../check.ts';
import type { Effects } from '../../effects.ts';
import { MatchRunner } from '../../match-runner.ts';
import { isStopped, restoreOrStop, stop } from '../../recovery.ts';
import { ReplayCheck } from '../../replay-check.ts';
import { chosenUnder, gameOf, knownOptions, rulesFor, versionOf } from '../../rules.ts';
import { asFormat1Ranked, awardsOf, completeResult, identityOf } from './result.ts';
import { Seating } from './seating.ts';
import type {
  ArchiveRecord,
  Awards,
  Chosen,
  Format2Room,
  Identity,
  PlaylistItem,
  Ranked,
  Seat,
  Step,
} from './stored.ts';

/** The room's state, and what its matches do to it. */
export class Matches {
  readonly saved: Format2Room;
  readonly state: Format2Room['matches']['state'];
  readonly seating: Seating;
  readonly check: ReplayCheck;
  readonly records: ArchiveRecord[] = [];
  readonly #catalog: readonly Game[];
  current: MatchRunner | undefined;

  constructor(saved: Format2Room, catalog: readonly Game[], effects: Effects) {
    const { state, current, check } = saved.matches;
    this.saved = saved;
    this.state = state;
    this.seating = new Seating(saved.seating);
    this.#catalog = catalog;
    this.current = current ? restoreOrStop(this.nextGame, current, effects) : undefined;
    this.check = new ReplayCheck(check, this.current?.standings ?? []);
    if (isStopped(this.current)) this.distrust();
    if (isStopped(this.current) && !this.running) this.returnToLobby();
    if (!this.current || this.running) return;
    const { game, options, match, standings } = this.current;
    const played = { match: state.matchesPlayed, game: game.id, endedAt: saved.clock.at, durationMs: saved.clock.now };
    const placings = asFormat1Ranked(standings, saved.seating.seats);
    state.result ??= completeResult({ ...played, options, boards: match.boardsDealt(), placings });
  }

  get nextGame(): Game {
    return gameOf(this.#catalog, this.saved.next.game);
  }

  get running(): MatchRunner | undefined {
    return this.state.phase === 'playing' ? this.current : undefined;
  }

  get deal(): number {
    return this.state.earlierDeals + (this.current?.match.boardsDealt() ?? 0);
  }

  propose(
    id: string,
    changes: Chosen,
    step: Step,
  ): { game: string; version: number; chosen: Chosen } | Refused<string> {
    const game = this.#catalog.find((candidate) => candidate.id === id.trim().toLowerCase());
    if (!game) return refuse('unknown-game', { reason: 'game: Expected one of eggs, simplewars, tactics, karel' });
    const rules = rulesFor(game, step.versions);
    const changed = Object.entries({ ...chosenUnder(rules, this.saved.next.choices[game.id]), ...changes });
    const merged = Object.fromEntries(changed.filter(([, value]) => value !== null));
    const options = check(rules.options, merged, 'bad-options');
    return options.ok ? { game: game.id, version: versionOf(rules), chosen: knownOptions(rules, merged) } : options;
  }

  start(step: Step): Refused<string> | undefined {
    const { state, saved } = this;
    const rules = rulesFor(this.nextGame, step.versions);
    const lineup = this.seating.lineup(rules.seats.max);
    if (this.running) return refuse('match-running');
    if (state.matchesPlayed >= 1000 || state.archived >= 32_000_000) return refuse('archive-full');
    if (lineup.length < rules.seats.min) return refuse('not-enough-players', { least: rules.seats.min });
    this.returnToLobby();
    saved.clock.now = step.now = 0;
    const players = lineup.map((seat) => {
      const stored = seat.loadouts[rules.id] ?? {};
      const loadout = v.parse(rules.loadout, v.is(rules.loadout, stored) ? stored : {});
      return { id: seat.id, team: this.#teamOf(seat, rules), loadout };
    });
    const options = v.parse(rules.options, chosenUnder(rules, saved.next.choices[rules.id]));
    const earlierMatches = state.matchesStarted[rules.id] ?? 0;
    this.current = MatchRunner.start(rules, { players, options, earlierMatches }, step);
    this.check.beginMatch(this.current.standings);
    state.matchesStarted[rules.id] = earlierMatches + 1;
    state.phase = 'playing';
    saved.night.idleSince = null;
    return undefined;
  }

  welcome(seat: Seat, step: Step): void {
    if (!seat.sitsOut) this.running?.welcome(seat.id, this.#teamOf(seat), step);
    this.running?.attend(seat.id, true, step);
  }

  giveUpSeat(seat: Seat, status: 'left' | 'removed', step: Step): void {
    this.seating.unseat(seat, status, step);
    if (this.running?.has(seat.id)) {
      this.state.leavers = [...this.state.leavers.filter(({ id }) => id !== seat.id), identityOf(seat)];
      this.running.release(seat.id, step);
    }
    this.vote(seat, null);
  }

  vote({ id }: Seat, chosen: number | null): void {
    this.saved.night.playlist.forEach((item, index) => {
      item.votes = item.votes.filter((voter) => voter !== id).concat(index === chosen ? [id] : []);
    });
  }

  setPlaylist(items: PlaylistItem[]): void {
    this.saved.night.playlist = items.map(({ game, options, isPlayed }) => ({ game, options, isPlayed, votes: [] }));
  }

  award({ points, winners }: Awards, sign: 1 | -1): void {
    for (const seat of this.saved.seating.seats) {
      seat.total += sign * (points[seat.id] ?? 0);
      if (winners.includes(seat.id)) seat.wins = Math.max(0, seat.wins + sign);
    }
  }

  returnToLobby(): void {
    Object.assign(this.state, { earlierDeals: this.deal, phase: 'lobby', replays: 0, leavers: [], result: null });
    this.current = undefined;
  }

  settle(step: Step, hasHostEnded = false): void {
    const { running, state } = this;
    if (!running) return;
    try {
      running.settle(step);
      this.check.noteStandings(running.standings);
      for (const body of running.match.takeReplays?.() ?? []) {
        this.#archive({ kind: 'replay', key: `${state.matchesPlayed + 1}/${++state.replays}`, body });
      }
      if (running.match.isOver()) this.#finish(running, step, hasHostEnded);
    } catch (fault) {
      step.effects.fault = fault;
      this.endOn(running.standings, step);
    }
  }

  distrust(): void {
    this.check.giveUp();
    if (this.running) stop(this.running, () => this.check.stored);
  }

  endOn(standings: readonly Standing[], step: Step): void {
    const { running } = this;
    if (!running) return;
    stop(running, () => standings);
    running.settle(step);
    this.#finish(running, step, false);
  }

  #teamOf({ team }: Identity, rules = this.running?.game ?? this.nextGame): number | null {
    return rules.teams === 'none' ? null : team;
  }

  #archive(record: ArchiveRecord): void {
    this.state.archived += JSON.stringify(record.body).length;
    this.records.push(record);
  }

  #placings(standings: readonly Standing[]): Ranked[] {
    return standings.flatMap(({ player, ...standing }) => {
      const seat = this.seating.byId(player);
      const who = seat?.status === 'seated' ? seat : (this.state.leavers.find(({ id }) => id === player) ?? seat);
      return who ? [{ ...identityOf(who), team: this.#teamOf(who), ...standing }] : [];
    });
  }

  #finish(runner: MatchRunner, { at, now, isFormat1 }: Step, hasHostEnded: boolean): void {
    const { game, match, options, standings } = runner;
    const { night, seating } = this.saved;
    const { reason = hasHostEnded ? 'host-ended' : 'finished', counts, facts = {} } = match.ending?.() ?? {};
    const wasIdle = !runner.hasMoves && (hasHostEnded || standings.every(({ rank }) => rank === 1));
    const counted = isFormat1 || (!wasIdle && (counts ?? standings.some(({ score }) => score !== 0)));
    const placings = isFormat1 ? asFormat1Ranked(standings, seating.seats) : this.#placings(standings);
    const number = ++this.state.matchesPlayed;
    const played = { match: number, night: night.number, game: game.id, endedAt: at, durationMs: now };
    const boards = match.boardsDealt();
    const result = completeResult({ ...played, boards, placings, options, reason, counted, facts }, game.teams);

    this.award(awardsOf(result, isFormat1), 1);
    const isSame = ([name, value]: [string, unknown]): boolean =>
      value === null || JSON.stringify((options as Chosen)[name]) === JSON.stringify(value);
    const item = night.playlist.find(
      (item) => !item.isPlayed && item.game === game.id && Object.entries(item.options).every(isSame),
    );
    if (counted)
      this.setPlaylist(night.playlist.map((other) => (other === item ? { ...item, isPlayed: true } : other)));
    this.#archive({ kind: 'race', key: `${number}`, body: runner.race });
    this.#archive({ kind: 'result', key: `${number}`, body: result });
    this.check.note('over');
    Object.assign(this.state, { phase: 'finished', paused: false, result });
    if (isStopped(runner)) this.returnToLobby();
  }
}
