import type { Moment, Ms, Played, PlayerId } from '../../../../game.ts';
import { planThrow, restUntil } from '../../bot.ts';
import { AT_CELL, type Mode } from '../../mode.ts';
import { waitAfter } from '../../pace.ts';
import { dealRace, Race, raceOptions, type SavedRace } from '../../race.ts';
import type { SavedTablero } from '../../tablero.ts';
import type { Landing, ModeTypes, PlazaRecording, PlazaView, Throw } from '../../types.ts';
import { afterLanding } from '../../view.ts';

export interface ClassicTypes extends ModeTypes {
  command: Throw;
  event: Landing;
}

/** What is archived of a round. */
export interface EggsReplay {
  round: number;
  opensAt: Ms;
  endedAt: Ms;
  tablero: SavedTablero;
}

/** The race with no clues, in which everyone sees the same. */
class Classic extends Race<ClassicTypes> {
  override readonly hasSecrets = false;

  play(player: PlayerId, { row, column }: Throw, { now }: Moment): Played<ClassicTypes> {
    const refusal = this.refusalOf(player, { row, column }, now);
    if (refusal) return refusal;
    const { answer, landings } = this.land(player, [{ row, column }], now);
    return { ok: true, answer, notices: landings.map((event) => ({ event })) };
  }

  view(): PlazaView {
    return this.publicView();
  }
}

export const classic: Mode<ClassicTypes> = {
  options: raceOptions,
  moves: { throw: AT_CELL },
  patch: afterLanding,
  hasHeats: false,
  deal: dealRace,
  restore: (saved: SavedRace, round) => new Classic(saved, round),
  bot: planThrow,
  botRest: (seat, view, { now }) =>
    restUntil(now + waitAfter((view.tallies[seat]?.streak ?? 0) > 0, view.options), view, now),
  replay({ round, opensAt, endedAt, plazas }): EggsReplay {
    const [{ size, vehicles, eggs }] = plazas as [SavedTablero & PlazaRecording];
    return { round, opensAt, endedAt, tablero: { size, vehicles, eggs } };
  },
};
