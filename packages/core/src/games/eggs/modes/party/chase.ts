import type { Moment, Ms, Played, PlayerId } from '../../../../game.ts';
import type { Cell } from '../../../../grid/cell.ts';
import { withNews } from '../../clues.ts';
import type { Huevo } from '../../huevo.ts';
import { COUNTDOWN_MS } from '../../pace.ts';
import { type Dealer, noSuchMove } from '../../plaza.ts';
import { Race, type SavedRace } from '../../race.ts';
import { CLASSIC } from '../../rules.ts';
import { Tablero } from '../../tablero.ts';
import type { Hit } from '../../types.ts';
import { isOnLimousine, LIMOUSINE_POINTS, MOST_LIMOUSINE_HITS, type Pass } from './limousine.ts';
import type { ChaseView, PartyRecording, PartyTypes } from './view.ts';

const SIZE = CLASSIC.ground.length;
/** Each crossing is faster than the last. */
const PASSES_MS: Ms[] = [4400, 3400, 2700];

interface SavedChase extends SavedRace {
  passes: Pass[];
}

/** Party's finale: the representatives flee across an empty plaza, and everyone throws at their limousine. */
class Chase extends Race<PartyTypes, SavedChase> {
  view(viewer: PlayerId | null): ChaseView {
    return { ...this.publicView(), ...this.#handOf(viewer), limousine: this.state.passes, clues: [], special: null };
  }

  override record(): PartyRecording[] {
    return super.record().map((recording) => ({ ...recording, limousine: this.state.passes }));
  }

  play(player: PlayerId, move: PartyTypes['command'], { now }: Moment): Played<PartyTypes> {
    if (move.type !== 'throw') return noSuchMove(move);
    const refusal = this.refusalOf(player, move, now);
    if (refusal) return refusal;
    const { answer, landings } = this.land(player, [{ row: move.row, column: move.column }], now);
    // A hit earns no quick reload here, or one good guess would land all three.
    this.state.readyAt[player] = now + this.round.options.reloadMs;
    const notices = landings.flatMap((landing) => [
      { event: withNews(landing, this.#handOf(player)), to: player },
      { event: landing, to: this.othersThan(player) },
    ]);
    return { ok: true, answer: { points: answer.points }, notices };
  }

  protected override judge(player: PlayerId, _huevo: Huevo | undefined, cell: Cell, now: Ms): Hit | undefined {
    if (this.#hitsOf(player) === MOST_LIMOUSINE_HITS || !isOnLimousine(this.state.passes, SIZE, cell, now)) {
      return undefined;
    }
    this.round.scoreboard.note(player, 'limousineHits');
    return { points: LIMOUSINE_POINTS };
  }

  #handOf(viewer: PlayerId | null): Pick<ChaseView, 'limousineHits' | 'readyAt'> {
    return { limousineHits: viewer === null ? 0 : this.#hitsOf(viewer), readyAt: this.readyAtOf(viewer) };
  }

  #hitsOf(player: PlayerId): number {
    return this.round.scoreboard.of(player).feats.limousineHits ?? 0;
  }
}

export const chase: Dealer<PartyTypes> = {
  deal(heat, _round, { now, random }): SavedChase {
    const opensAt = now + COUNTDOWN_MS;
    // One row from each third of the plaza, so that every pass needs a fresh aim.
    const rows = random.shuffled([random.between(1, 4), random.between(5, 9), random.between(10, 13)]);
    let endsAt = opensAt;
    const passes = PASSES_MS.map((duration, index): Pass => {
      endsAt += duration;
      return { row: rows[index] ?? 0, heading: index % 2 === 0 ? 1 : -1, from: endsAt - duration, to: endsAt };
    });
    const timing = { opensAt, endsAt, endedAt: null };
    return { ...heat, timing, tablero: new Tablero(SIZE).save(), readyAt: {}, passes };
  },
  // Its roads are laid out for the classic square, whatever size the rounds were played at.
  restore: (saved: SavedChase, round) => new Chase(saved, { ...round, rules: CLASSIC }),
};
