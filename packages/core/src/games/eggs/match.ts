import type { Ending, Match, Moment, Ms, Played, PlayerId, Setup, Standing } from '../../game.ts';
import { refuse } from '../../game.ts';
import { dealHeats, MOST_IN_A_HEAT, MOST_TOGETHER } from './heats.ts';
import type { Mode } from './mode.ts';
import { DEFAULT_OPTIONS, INTERMISSION_MS, LONGEST_WAIT_MS } from './pace.ts';
import type { Place } from './places.ts';
import { type Dealer, type Heat, noSuchMove, type Plaza, type Round, type SavedPlaza } from './plaza.ts';
import type { Rulebook } from './rulebook.ts';
import { resized } from './rules.ts';
import { newThrower, Scoreboard, type Thrower } from './scoreboard.ts';
import { chosen, offerPlaces, refusalToChoose } from './tour.ts';
import type { ChoosePlace, ModeTypes, Options, PlaceChoice } from './types.ts';

/** What a match is played by. None of it changes, so none of it is saved. */
export interface Terms {
  rulebook: Rulebook;
  mode: Mode;
  options: Options;
}

/** A `Tablero` with its fleet, and the marks that are kept of it. Its eggs are counted as they are saved. */
const TABLERO_BYTES_PER_CELL = 100;

export interface SavedEggs {
  /** Counts a finale as one more. */
  round: number;
  /** When the round's last plaza closed. */
  closedAt: Ms | null;
  isOver: boolean;
  /** This round's place is the last. */
  visited: Place[];
  choice: PlaceChoice | null;
  kept: object;
  throwers: [PlayerId, Thrower][];
  plazas: SavedPlaza[];
}

/** Rounds, heats and one scoreboard. What happens on a plaza is up to the mode. */
export class EggsMatch implements Match<ModeTypes> {
  readonly #mode: Mode;
  readonly #visited: Place[];
  #round: Round;
  #plazas: Plaza[];
  #closedAt: Ms | null;
  #choice: PlaceChoice | null;
  #isOver: boolean;
  #replays: unknown[] = [];

  constructor({ rulebook, mode, options }: Terms, saved: SavedEggs) {
    const lasting = { rulebook, options, kept: saved.kept, scoreboard: new Scoreboard(saved.throwers) };
    this.#mode = mode;
    this.#visited = saved.visited;
    this.#round = roundAt(saved.visited.at(-1) ?? 'plaza', saved.round, lasting);
    this.#plazas = saved.plazas.map((plaza) => this.#dealer.restore(plaza, this.#round));
    this.#closedAt = saved.closedAt;
    this.#choice = saved.choice;
    this.#isOver = saved.isOver;
  }

  static start(terms: Terms, { players, records = {} }: Setup<ModeTypes>, moment: Moment): EggsMatch {
    const match = new EggsMatch(terms, {
      round: 0,
      closedAt: null,
      isOver: false,
      visited: [],
      choice: null,
      kept: terms.mode.keep?.(terms.options, records) ?? {},
      throwers: players.map(({ id, team, isBot }) => [id, newThrower(team, isBot)]),
      plazas: [],
    });
    match.#dealRound(moment);
    return match;
  }

  play(player: PlayerId, move: ModeTypes['command'], moment: Moment): Played<ModeTypes> {
    if (move.type === 'choosePlace') return this.#choose(player, move as ChoosePlace, moment.now);
    const plaza = this.#plazaOf(player);
    if (!plaza) return refuse('round-over');
    const played = move.type in this.#mode.moves ? plaza.play(player, move, moment) : noSuchMove(move);
    if (!played.ok || (!this.#goOnIfReady(moment) && plaza.isOpen)) return played;
    this.#settle(moment);
    return { ...played, redraw: true };
  }

  view(viewer: PlayerId | null): ModeTypes['view'] {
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
      choice: this.#choice,
      otherPlazas: own ? [] : rest.map((other) => other.view(null)),
    });
  }

  unsavedBytes(): number {
    return this.#plazas.reduce((sum, plaza) => sum + plaza.cellsHeld, 0) * TABLERO_BYTES_PER_CELL;
  }

  sameViewAs(player: PlayerId): PlayerId | null {
    return this.#plazaOf(player)?.hasSecrets ? player : null;
  }

  deadline(): Ms | undefined {
    if (this.#isOver) return undefined;
    const breakMs = this.#mode.together?.breakMs ?? INTERMISSION_MS;
    if (this.#closedAt !== null) return this.#choice?.until ?? this.#closedAt + breakMs;
    let soonest = Number.POSITIVE_INFINITY;
    for (const plaza of this.#plazas) if (plaza.isOpen) soonest = Math.min(soonest, plaza.deadline() ?? soonest);
    return Number.isFinite(soonest) ? soonest : undefined;
  }

  expire(moment: Moment): [] {
    if (this.skip(moment)) return [];
    const due = this.deadline();
    for (const plaza of this.#open) if (plaza.deadline() === due) plaza.expire(moment);
    this.#settle(moment);
    return [];
  }

  skip(moment: Moment): boolean {
    if (this.#closedAt === null || this.#isOver) return false;
    this.#dealRound(moment);
    return true;
  }

  end(moment: Moment): [] {
    for (const plaza of this.#open) plaza.close(moment.now);
    this.#settle(moment);
    this.#isOver = true;
    this.#choice = null;
    return [];
  }

  join(player: PlayerId, moment: Moment, team: number | null = null, isBot = false): [] {
    this.#round.scoreboard.enter(player, team, isBot);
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
    const { scoreboard, kept, options } = this.#round;
    return { facts: scoreboard.facts(), ...this.#mode.together?.ending(kept, options) };
  }

  takeReplays(): unknown[] {
    return this.#replays.splice(0);
  }

  save(): SavedEggs {
    return {
      round: this.#round.number,
      closedAt: this.#closedAt,
      isOver: this.#isOver,
      visited: this.#visited,
      choice: this.#choice,
      kept: this.#round.kept,
      throwers: this.#round.scoreboard.save(),
      plazas: this.#plazas.map((plaza) => plaza.save()),
    };
  }

  get #open(): Plaza[] {
    return this.#plazas.filter(({ isOpen }) => isOpen);
  }

  get #dealer(): Dealer {
    return (this.#round.number > this.#round.options.rounds && this.#mode.finale) || this.#mode;
  }

  /** A host who picks a larger plaza gets everyone on it. */
  get #hasHeats(): boolean {
    return this.#dealer === this.#mode && this.#mode.hasHeats && this.#round.options.size === DEFAULT_OPTIONS.size;
  }

  get #next(): ModeTypes['view']['next'] {
    const { number, options, kept } = this.#round;
    if (this.#mode.together?.isLost(kept)) return null;
    if (number < options.rounds) return 'round';
    return number === options.rounds && this.#mode.finale ? 'finale' : null;
  }

  #plazaOf(player: PlayerId): Plaza | undefined {
    return this.#plazas.find(({ players }) => players.includes(player));
  }

  #dealRound(moment: Moment): void {
    const { scoreboard, rulebook, number } = this.#round;
    this.#round = roundAt(this.#nextPlace(moment), number + 1, this.#round);
    this.#visited.push(this.#round.place);
    this.#closedAt = null;
    this.#choice = null;
    for (const player of scoreboard.players) scoreboard.of(player).gained = 0;
    const everyone = rulebook.mindsAbsence ? scoreboard.seated : scoreboard.players;
    const heats = this.#hasHeats ? dealHeats(scoreboard, moment.random) : [everyone];
    const fullSize = Math.max(...heats.map(({ length }) => length));
    this.#plazas = heats.map((players) => this.#dealPlaza({ players, fullSize }, moment));
  }

  /** A tour begins on the plaza, and a finale is always there. */
  #nextPlace({ random }: Moment): Place {
    const { place = 'plaza' } = this.#round.options;
    if (this.#choice) return this.#choice.chosen ?? random.pick(this.#choice.places);
    return place === 'tour' || this.#next === 'finale' ? 'plaza' : place;
  }

  #choose(player: PlayerId, { place }: ChoosePlace, now: Ms): Played<ModeTypes> {
    const refusal = refusalToChoose(this.#choice, player, place);
    if (refusal) return refusal;
    this.#choice &&= chosen(this.#choice, place, now);
    return { ok: true, notices: [], redraw: true };
  }

  /** Nobody waits for a clock that everyone is done with. */
  #goOnIfReady(moment: Moment): boolean {
    const isEveryoneReady = this.#plazas.every((plaza) => plaza.isReady?.());
    if (isEveryoneReady) for (const plaza of this.#open) plaza.expire(moment);
    return isEveryoneReady;
  }

  #dealPlaza(heat: Heat, moment: Moment): Plaza {
    return this.#dealer.restore(this.#dealer.deal(heat, this.#round, moment), this.#round);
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

  #mark(player: PlayerId, status: Thrower['status'], moment: Moment): [] {
    this.#round.scoreboard.of(player).status = status;
    for (const plaza of this.#open) plaza.review?.(moment.now);
    if (status === 'left' && this.#round.rulebook.mindsAbsence) this.#goOnIfReady(moment);
    this.#settle(moment);
    return [];
  }

  /** Once a plaza has closed, hurries the others. Once all have, ends the round. */
  #settle(moment: Moment): void {
    const { now } = moment;
    const { options, number, scoreboard } = this.#round;
    const open = this.#open;
    if (open.length < this.#plazas.length) for (const plaza of open) plaza.hurry?.(now + LONGEST_WAIT_MS);
    if (open.length > 0 || this.#closedAt !== null) return;
    this.#closedAt = now;
    this.#isOver = this.#next === null;
    if (options.place === 'tour' && this.#next === 'round')
      this.#choice = offerPlaces(this.#visited, scoreboard, moment);
    const recording = {
      mode: options.mode,
      round: number,
      opensAt: Math.min(...this.#plazas.map(({ timing }) => timing.opensAt)),
      endedAt: now,
      plazas: this.#plazas.flatMap((plaza) => plaza.record()),
    };
    this.#replays.push(this.#mode.replay?.(recording) ?? recording);
  }
}

function roundAt(place: Place, number: number, lasting: Omit<Round, 'place' | 'number' | 'rules'>): Round {
  const rules = lasting.rulebook.places[place];
  return { ...lasting, number, place, rules: place === 'plaza' ? resized(rules, lasting.options.size) : rules };
}
