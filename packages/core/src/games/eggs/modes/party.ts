import { type Accepted, type Moment, type Ms, type Played, type PlayerId, refuse } from '../../../game.ts';
import { type Cell, neighbours, surroundings } from '../../../grid/cell.ts';
import type { Random } from '../../../random.ts';
import type { Huevo } from '../huevo.ts';
import type { Mode } from '../mode.ts';
import { SMEAR_SHIELD_MS } from '../pace.ts';
import type { Impacto } from '../tablero.ts';
import type { EggsTypes, Hit, Move, News, PartyFields, PlazaView, Special, Throw, ThrowAnswer } from '../types.ts';
import { chase } from './chase.ts';
import { raceOptions } from './classic.ts';
import { ClueRace, dealClues, type SavedClues } from './clues.ts';
import { planPartyMove } from './party-bot.ts';

const MISSES_FOR_A_SPECIAL = { usual: 3, trailing: 2 };
/** One is drawn from the bag. Those who trail draw from the stronger one. */
const BAGS: Record<'usual' | 'trailing', Special[]> = {
  usual: ['omelette', 'spy', 'rotten'],
  trailing: ['omelette', 'omelette', 'spy'],
};

interface SavedParty extends SavedClues {
  missesToGo: Record<PlayerId, number>;
  misses: Record<PlayerId, number>;
  spied: Record<PlayerId, PartyFields['spied']>;
  smears: PartyFields['smears'];
}

/** Clues, in which a run of misses earns a special egg, and the last round pays double. */
class Party extends ClueRace<SavedParty> {
  override play(player: PlayerId, move: Move, moment: Moment): Played<EggsTypes> {
    const wanted = move.type === 'smear' ? 'rotten' : move.type === 'throw' && move.egg;
    if (wanted && this.isOpen && this.round.scoreboard.of(player).pocket !== wanted) return refuse('no-special');
    return move.type === 'smear' ? this.#smear(player, move.player, moment.now) : super.play(player, move, moment);
  }

  override view(viewer: PlayerId | null): PlazaView {
    return {
      ...super.view(viewer),
      ...this.#handOf(viewer),
      spied: (viewer !== null && this.state.spied[viewer]) || [],
      rivals: viewer === null ? [] : this.#rivalsOf(viewer),
      smears: this.state.smears,
      isDouble: this.#isDouble,
    };
  }

  protected override throwEgg(player: PlayerId, { row, column, egg }: Throw, moment: Moment): Accepted<EggsTypes> {
    const cell = { row, column };
    const spread = egg === 'omelette' ? neighbours(this.tablero, cell) : [];
    const cells: [Cell, ...Cell[]] = [cell, ...spread.filter((other) => !this.tablero.firstEggAt(other))];
    const followUp = ({ points }: ThrowAnswer): News => {
      if (egg) this.round.scoreboard.of(player).pocket = null;
      this.#countMiss(player, points === 0 && !egg, moment.random);
      return { ...this.#handOf(player), ...(egg === 'spy' && { spied: this.#spy(player, cell) }) };
    };
    return this.throwOn(player, cells, moment.now, followUp, egg && { egg });
  }

  protected override price(huevo: Huevo, impacto: Impacto): Hit {
    const hit = super.price(huevo, impacto);
    if (!this.#isDouble) return hit;
    return { ...hit, points: 2 * hit.points, ...(hit.finder && { finder: [hit.finder[0], 2 * hit.finder[1]] }) };
  }

  get #isDouble(): boolean {
    return this.round.number === this.round.options.rounds;
  }

  #handOf(viewer: PlayerId | null): Pick<PartyFields, 'special' | 'missesToGo'> {
    if (viewer === null) return { special: null, missesToGo: 0 };
    const missesToGo = this.state.missesToGo[viewer] ?? MISSES_FOR_A_SPECIAL.usual;
    return { special: this.round.scoreboard.of(viewer).pocket, missesToGo };
  }

  #countMiss(player: PlayerId, isMiss: boolean, random: Random): void {
    const { scoreboard, options } = this.round;
    const entrant = scoreboard.of(player);
    const place = scoreboard.rankOf(player) > (scoreboard.players.length * 2) / 3 ? 'trailing' : 'usual';
    let misses = isMiss && entrant.pocket === null ? (this.state.misses[player] ?? 0) + 1 : 0;
    if (misses >= MISSES_FOR_A_SPECIAL[place]) {
      const hasVictim = options.rottenEggs && this.#rivalsOf(player).length > 0;
      entrant.pocket = random.pick(BAGS[place].filter((special) => special !== 'rotten' || hasVictim));
      misses = 0;
    }
    this.state.misses[player] = misses;
    this.state.missesToGo[player] = MISSES_FOR_A_SPECIAL[place] - misses;
  }

  #spy(player: PlayerId, cell: Cell): PartyFields['spied'] {
    const earlier = this.state.spied[player] ?? [];
    const seen = surroundings(this.tablero, cell)
      .filter(({ row, column }) => !earlier.some((old) => old[0] === row && old[1] === column))
      .map((other): PartyFields['spied'][number] => [
        other.row,
        other.column,
        this.tablero.carroAt(other)?.kind ?? null,
      ]);
    this.state.spied[player] = [...earlier, ...seen];
    return [...earlier, ...seen];
  }

  #smear(player: PlayerId, victim: PlayerId, now: Ms): Played<EggsTypes> {
    const { scoreboard } = this.round;
    const refusal = this.refusalAt(this.tablero, { row: 0, column: 0 }, now);
    if (refusal) return refusal;
    if (!this.#rivalsOf(player).includes(victim)) {
      return refuse('bad-command', { reason: 'player: That is no rival on your plaza' });
    }
    const until = (this.state.smears[victim]?.at ?? Number.NEGATIVE_INFINITY) + SMEAR_SHIELD_MS;
    if (now < until) return refuse('shielded', { until });
    scoreboard.of(player).pocket = null;
    scoreboard.note(player, 'smears');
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

export const party: Mode = {
  // Specials clear a plaza sooner, so there is time for one more round.
  options: ({ rounds = 4, roundSeconds = 60, rottenEggs = true, ...choices }) => ({
    ...raceOptions({ ...choices, rounds, roundSeconds }),
    rottenEggs,
  }),
  hasHeats: true,
  deal: (heat, round, moment): SavedParty => ({
    ...dealClues(heat, round, moment),
    missesToGo: {},
    misses: {},
    spied: {},
    smears: {},
  }),
  restore: (saved: SavedParty, round) => new Party(saved, round),
  finale: chase,
  bot: planPartyMove,
};
