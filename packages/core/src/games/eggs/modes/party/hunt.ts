import { type Moment, type Ms, type Played, type PlayerId, refuse } from '../../../../game.ts';
import { type Cell, neighbours, surroundings } from '../../../../grid/cell.ts';
import type { Random } from '../../../../random.ts';
import { recordWithClues } from '../../clues.ts';
import type { Huevo } from '../../huevo.ts';
import { Race } from '../../race.ts';
import { hasGround } from '../../rules.ts';
import type { Impacto } from '../../tablero.ts';
import type { Hit, PlazaRecording } from '../../types.ts';
import { sharedHit } from '../clues/mode.ts';
import { type SavedClues, Secrets } from '../clues/secrets.ts';
import { type HuntView, type PartyTypes, SMEAR_SHIELD_MS, type Special, type SpecialThrow } from './view.ts';

const MISSES_FOR_A_SPECIAL = { usual: 3, trailing: 2 };
/** One is drawn from the bag. Those who trail draw from the stronger one. */
const BAGS: Record<'usual' | 'trailing', Special[]> = {
  usual: ['omelette', 'spy', 'rotten'],
  trailing: ['omelette', 'omelette', 'spy'],
};

export interface SavedHunt extends SavedClues {
  missesToGo: Record<PlayerId, number>;
  misses: Record<PlayerId, number>;
  spied: Record<PlayerId, HuntView['spied']>;
  smears: HuntView['smears'];
}

/** A round of Party: Clues, in which a run of misses earns a special egg, and the last round pays double. */
export class Hunt extends Race<PartyTypes, SavedHunt> {
  readonly #secrets = new Secrets(this.state, this.round, this.tablero);
  readonly #pockets = this.round.kept.pockets;

  play(player: PlayerId, move: PartyTypes['command'], moment: Moment): Played<PartyTypes> {
    const wanted = move.type === 'smear' ? 'rotten' : move.egg;
    if (wanted && this.isOpen && this.#pockets[player] !== wanted) return refuse('no-special');
    if (move.type === 'smear') return this.refusalAt(moment.now) ?? this.#smear(player, move.player, moment.now);
    return this.refusalOf(player, move, moment.now) ?? this.#throw(player, move, moment);
  }

  view(viewer: PlayerId | null): HuntView {
    return {
      ...this.publicView(),
      ...this.#secrets.viewOf(viewer),
      ...this.#handOf(viewer),
      readyAt: this.readyAtOf(viewer),
      spied: (viewer !== null && this.state.spied[viewer]) || [],
      rivals: viewer === null ? [] : this.#rivalsOf(viewer),
      smears: this.state.smears,
      isDouble: this.#isDouble,
      pockets: viewer === null ? this.#held() : {},
    };
  }

  override record(): PlazaRecording[] {
    return [recordWithClues(this.tablero, this.players, this.round.place)];
  }

  override close(now: Ms): void {
    super.close(now);
    this.#secrets.revealAll();
  }

  protected override price(huevo: Huevo, impacto: Impacto): Hit {
    const hit = sharedHit(huevo, impacto, this.round.rules);
    if (!this.#isDouble) return hit;
    return { ...hit, points: 2 * hit.points, ...(hit.finder && { finder: [hit.finder[0], 2 * hit.finder[1]] }) };
  }

  get #isDouble(): boolean {
    return this.round.number === this.round.options.rounds;
  }

  #throw(player: PlayerId, { row, column, egg }: SpecialThrow, { now, random }: Moment): Played<PartyTypes> {
    const cell = { row, column };
    const spread = egg === 'omelette' ? this.#onGround(neighbours(this.tablero, cell)) : [];
    const cells: [Cell, ...Cell[]] = [cell, ...spread.filter((other) => !this.tablero.firstEggAt(other))];
    const before = this.#handOf(player).special;
    return this.#secrets.tell(player, cells, () => {
      const landed = this.land(player, cells, now);
      if (egg) this.#pockets[player] = null;
      this.#countMiss(player, landed.answer.points === 0 && !egg, random);
      const own = { ...this.#handOf(player), ...(egg === 'spy' && { spied: this.#spy(player, cell) }) };
      const watched = own.special === before ? undefined : { pockets: this.#held() };
      return { ...landed, own, open: egg && { egg }, watched };
    });
  }

  #onGround(cells: Cell[]): Cell[] {
    return cells.filter((cell) => hasGround(this.round.rules.ground, cell));
  }

  #handOf(viewer: PlayerId | null): Pick<HuntView, 'special' | 'missesToGo'> {
    if (viewer === null) return { special: null, missesToGo: 0 };
    const missesToGo = this.state.missesToGo[viewer] ?? MISSES_FOR_A_SPECIAL.usual;
    return { special: this.#pockets[viewer] ?? null, missesToGo };
  }

  #held(): HuntView['pockets'] {
    const holders = this.players.filter((player) => this.#pockets[player]);
    return Object.fromEntries(holders.map((player) => [player, this.#pockets[player] as Special]));
  }

  #countMiss(player: PlayerId, isMiss: boolean, random: Random): void {
    const { scoreboard, options } = this.round;
    const place = scoreboard.rankOf(player) > (scoreboard.players.length * 2) / 3 ? 'trailing' : 'usual';
    let misses = isMiss && !this.#pockets[player] ? (this.state.misses[player] ?? 0) + 1 : 0;
    if (misses >= MISSES_FOR_A_SPECIAL[place]) {
      const hasVictim = options.rottenEggs && this.#rivalsOf(player).length > 0;
      this.#pockets[player] = random.pick(BAGS[place].filter((special) => special !== 'rotten' || hasVictim));
      misses = 0;
    }
    this.state.misses[player] = misses;
    this.state.missesToGo[player] = MISSES_FOR_A_SPECIAL[place] - misses;
  }

  #spy(player: PlayerId, cell: Cell): HuntView['spied'] {
    const earlier = this.state.spied[player] ?? [];
    const seen = this.#onGround(surroundings(this.tablero, cell))
      .filter(({ row, column }) => !earlier.some((old) => old[0] === row && old[1] === column))
      .map((other): HuntView['spied'][number] => [other.row, other.column, this.tablero.carroAt(other)?.kind ?? null]);
    this.state.spied[player] = [...earlier, ...seen];
    return [...earlier, ...seen];
  }

  #smear(player: PlayerId, victim: PlayerId, now: Ms): Played<PartyTypes> {
    if (!this.#rivalsOf(player).includes(victim)) {
      return refuse('bad-command', { reason: 'player: That is no rival on your plaza' });
    }
    const until = (this.state.smears[victim]?.at ?? Number.NEGATIVE_INFINITY) + SMEAR_SHIELD_MS;
    if (now < until) return refuse('shielded', { until });
    this.#pockets[player] = null;
    this.round.scoreboard.note(player, 'smears');
    this.state.smears = { ...this.state.smears, [victim]: { by: player, at: now } };
    // Not an event, since a bot that was written for Classic takes every event for a landing.
    return { ok: true, notices: [], redraw: [...this.players, null] };
  }

  #rivalsOf(player: PlayerId): PlayerId[] {
    const { scoreboard } = this.round;
    const { team } = scoreboard.of(player);
    return this.players.filter((other) => {
      const rival = scoreboard.of(other);
      return other !== player && rival.status !== 'left' && (team === null || rival.team !== team);
    });
  }
}
