import type { Ending, Match, Moment, Ms, Played, PlayerId, Standing } from '../../game.ts';
import { refuse } from '../../game.ts';
import { dealHeats, MOST_IN_A_HEAT, MOST_TOGETHER } from './heats.ts';
import type { Mode } from './mode.ts';
import { MODES } from './modes/all.ts';
import { INTERMISSION_MS, LONGEST_WAIT_MS } from './pace.ts';
import type { Heat, Plaza, PlazaRules, Round, SavedPlaza } from './plaza.ts';
import { type Entrant, newEntrant, Scoreboard } from './scoreboard.ts';
import type { EggsOptions, EggsTypes, EggsView, Move } from './types.ts';

export interface SavedEggs {
  options: EggsOptions;
  /** Counts a finale as one more. */
  round: number;
  /** When the round's last plaza closed. */
  closedAt: Ms | null;
  isOver: boolean;
  entrants: [PlayerId, Entrant][];
  plazas: SavedPlaza[];
}

/** Rounds, heats and one scoreboard. What happens on a plaza is up to the mode. */
export class EggsMatch implements Match<EggsTypes> {
  readonly #mode: Mode;
  #round: Round;
  #plazas: Plaza[];
  #closedAt: Ms | null;
  #isOver: boolean;
  #replays: unknown[] = [];

  constructor({ options, round, closedAt, isOver, entrants, plazas }: SavedEggs) {
    this.#mode = MODES[options.mode];
    this.#round = { options, number: round, scoreboard: new Scoreboard(entrants) };
    this.#plazas = plazas.map((saved) => this.#rules.restore(saved, this.#round));
    this.#closedAt = closedAt;
    this.#isOver = isOver;
  }

  static start(players: { id: PlayerId; team: number | null }[], options: EggsOptions, moment: Moment): EggsMatch {
    const entrants = players.map(({ id, team }): [PlayerId, Entrant] => [id, newEntrant(team)]);
    const match = new EggsMatch({ options, round: 0, closedAt: null, isOver: false, entrants, plazas: [] });
    match.#dealRound(moment);
    return match;
  }

  play(player: PlayerId, move: Move, moment: Moment): Played<EggsTypes> {
    const plaza = this.#plazaOf(player);
    if (!plaza) return refuse('round-over');
    const played = plaza.play(player, move, moment);
    if (!played.ok) return played;
    const isEveryoneReady = this.#plazas.every((each) => each.isReady?.());
    if (isEveryoneReady) for (const each of this.#plazas) each.expire(moment);
    if (plaza.isOpen && !isEveryoneReady) return played;
    this.#settle(moment.now);
    return { ...played, redraw: true };
  }

  view(viewer: PlayerId | null): EggsView {
    const { options, number, scoreboard } = this.#round;
    const own = viewer === null ? undefined : this.#plazaOf(viewer);
    const [first, ...rest] = this.#plazas as [Plaza, ...Plaza[]];
    const at = this.#closedAt;
    const plaza = own ? own.view(viewer) : first.view(null);
    if (at !== null) plaza.tallies = scoreboard.column(({ tally }) => tally);
    return Object.assign(plaza, {
      options,
      round: Math.min(number, options.rounds),
      next: this.#isOver ? null : this.#next,
      report: at === null ? null : { at, gains: scoreboard.column(({ gained }) => gained) },
      otherPlazas: own ? [] : rest.map((other) => other.view(null)),
    });
  }

  sameViewAs(player: PlayerId): PlayerId | null {
    return this.#plazaOf(player)?.hasSecrets ? player : null;
  }

  deadline(): Ms | undefined {
    if (this.#isOver) return undefined;
    if (this.#closedAt !== null) return this.#closedAt + INTERMISSION_MS;
    let soonest = Number.POSITIVE_INFINITY;
    for (const plaza of this.#plazas) if (plaza.isOpen) soonest = Math.min(soonest, plaza.deadline() ?? soonest);
    return Number.isFinite(soonest) ? soonest : undefined;
  }

  expire(moment: Moment): [] {
    if (this.skip(moment)) return [];
    const due = this.deadline();
    for (const plaza of this.#open) if (plaza.deadline() === due) plaza.expire(moment);
    this.#settle(moment.now);
    return [];
  }

  skip(moment: Moment): boolean {
    if (this.#closedAt === null || this.#isOver) return false;
    this.#dealRound(moment);
    return true;
  }

  end({ now }: Moment): [] {
    for (const plaza of this.#open) plaza.close(now);
    this.#settle(now);
    this.#isOver = true;
    return [];
  }

  join(player: PlayerId, moment: Moment, team: number | null = null): [] {
    this.#round.scoreboard.enter(player, team);
    return this.attend(player, true, moment);
  }

  attend(player: PlayerId, present: boolean, moment: Moment): [] {
    if (present && !this.#plazaOf(player)) this.#admit(player, moment);
    return this.#mark(player, present ? 'present' : 'away', moment);
  }

  leave(player: PlayerId, moment: Moment): [] {
    return this.#mark(player, 'left', moment);
  }

  standings(): readonly Standing[] {
    return this.#round.scoreboard.standings();
  }

  boardsDealt(): number {
    return this.#round.number;
  }

  isOver(): boolean {
    return this.#isOver;
  }

  ending(): Ending {
    return { facts: this.#round.scoreboard.facts() };
  }

  takeReplays(): unknown[] {
    return this.#replays.splice(0);
  }

  save(): SavedEggs {
    return {
      options: this.#round.options,
      round: this.#round.number,
      closedAt: this.#closedAt,
      isOver: this.#isOver,
      entrants: this.#round.scoreboard.save(),
      plazas: this.#plazas.map((plaza) => plaza.save()),
    };
  }

  get #open(): Plaza[] {
    return this.#plazas.filter(({ isOpen }) => isOpen);
  }

  get #rules(): PlazaRules {
    return (this.#round.number > this.#round.options.rounds && this.#mode.finale) || this.#mode;
  }

  /** A host who picks a larger plaza gets everyone on it. */
  get #hasHeats(): boolean {
    return this.#rules === this.#mode && this.#mode.hasHeats && this.#round.options.size === 15;
  }

  get #next(): EggsView['next'] {
    const { number, options } = this.#round;
    if (number < options.rounds) return 'round';
    return number === options.rounds && this.#mode.finale ? 'finale' : null;
  }

  #plazaOf(player: PlayerId): Plaza | undefined {
    return this.#plazas.find(({ players }) => players.includes(player));
  }

  #dealRound(moment: Moment): void {
    const { scoreboard } = this.#round;
    this.#round = { ...this.#round, number: this.#round.number + 1 };
    this.#closedAt = null;
    for (const player of scoreboard.players) scoreboard.of(player).gained = 0;
    const heats = this.#hasHeats ? dealHeats(scoreboard, moment.random) : [scoreboard.players];
    const fullSize = Math.max(...heats.map(({ length }) => length));
    this.#plazas = heats.map((players) => this.#dealPlaza({ players, fullSize }, moment));
  }

  #dealPlaza(heat: Heat, moment: Moment): Plaza {
    return this.#rules.restore(this.#rules.deal(heat, this.#round, moment), this.#round);
  }

  /** A latecomer goes to the emptiest plaza still open, or to a new one if that is full. */
  #admit(player: PlayerId, moment: Moment): void {
    const open = this.#open;
    const emptiest = (open.length > 0 ? open : this.#plazas).reduce((best, plaza) =>
      plaza.players.length <= best.players.length ? plaza : best,
    );
    const isFull = emptiest.players.length >= (this.#plazas.length === 1 ? MOST_TOGETHER : MOST_IN_A_HEAT);
    if (this.#hasHeats && isFull && emptiest.isOpen && emptiest.hurry) {
      const plaza = this.#dealPlaza({ players: [player], fullSize: 1 }, moment);
      if (emptiest.timing.endsAt !== null) plaza.hurry?.(emptiest.timing.endsAt);
      this.#plazas.push(plaza);
    } else emptiest.admit(player, moment);
  }

  #mark(player: PlayerId, status: Entrant['status'], { now }: Moment): [] {
    this.#round.scoreboard.of(player).status = status;
    for (const plaza of this.#open) plaza.review?.(now);
    this.#settle(now);
    return [];
  }

  /** Once a plaza has closed, hurries the others. Once all have, ends the round. */
  #settle(now: Ms): void {
    const open = this.#open;
    if (open.length < this.#plazas.length) for (const plaza of open) plaza.hurry?.(now + LONGEST_WAIT_MS);
    if (open.length > 0 || this.#closedAt !== null) return;
    this.#closedAt = now;
    this.#isOver = this.#next === null;
    const recording = {
      mode: this.#round.options.mode,
      round: this.#round.number,
      opensAt: Math.min(...this.#plazas.map(({ timing }) => timing.opensAt)),
      endedAt: now,
      plazas: this.#plazas.flatMap((plaza) => plaza.record()),
    };
    this.#replays.push(this.#mode.replay?.(recording) ?? recording);
  }
}
