import type { Moment, Ms, Played, PlayerId } from '../../../../game.ts';
import { planThrow, restUntil } from '../../bot.ts';
import { afterNews, recordWithClues } from '../../clues.ts';
import type { Huevo } from '../../huevo.ts';
import { AT_CELL, type Mode } from '../../mode.ts';
import type { Heat, Round } from '../../plaza.ts';
import { dealRace, plainHit, Race, raceOptions } from '../../race.ts';
import type { Rules } from '../../rules.ts';
import type { Impacto } from '../../tablero.ts';
import { placeOptions } from '../../tour.ts';
import type { Hit, Landing, ModeTypes, PlazaRecording, Throw } from '../../types.ts';
import { type CluesView, type SavedClues, Secrets } from './secrets.ts';

export interface CluesTypes extends ModeTypes {
  command: Throw;
  plaza: CluesView;
  event: Landing<Partial<CluesView>>;
}

/** The race, in which a miss tells how many vehicle cells are near it. */
class ClueRace extends Race<CluesTypes, SavedClues> {
  readonly #secrets = new Secrets(this.state, this.round, this.tablero);

  play(player: PlayerId, { row, column }: Throw, { now }: Moment): Played<CluesTypes> {
    const cell = { row, column };
    return (
      this.refusalOf(player, cell, now) ?? this.#secrets.tell(player, [cell], () => this.land(player, [cell], now))
    );
  }

  view(viewer: PlayerId | null): CluesView {
    return Object.assign(this.publicView(), this.#secrets.viewOf(viewer), { readyAt: this.readyAtOf(viewer) });
  }

  override record(): PlazaRecording[] {
    return [recordWithClues(this.tablero, this.players, this.round.place)];
  }

  override close(now: Ms): void {
    super.close(now);
    this.#secrets.revealAll();
  }

  protected override price(huevo: Huevo, impacto: Impacto): Hit {
    return sharedHit(huevo, impacto, this.round.rules);
  }
}

/** The bonus is the finder's. Someone else who finishes the vehicle gets half as much on top. */
export function sharedHit(huevo: Huevo, impacto: Impacto, { prices }: Rules): Hit {
  const hit = plainHit(huevo, impacto);
  const finder = impacto.finder.thrower;
  if (!impacto.isWreck || finder === huevo.thrower) return hit;
  const { pointsPerCell, bonus } = prices[impacto.carro.kind];
  return { ...hit, points: pointsPerCell + Math.floor(bonus / 2), finder: [finder, bonus] };
}

export function dealClues(heat: Heat, round: Round, moment: Moment): SavedClues {
  return { ...dealRace(heat, round, moment), publicClues: [], secretClues: {} };
}

export const clues: Mode<CluesTypes> = {
  options: (choices) => ({ ...raceOptions(choices), ...placeOptions(choices) }),
  moves: { throw: AT_CELL },
  patch: afterNews,
  hasHeats: true,
  deal: dealClues,
  restore: (saved: SavedClues, round) => new ClueRace(saved, round),
  bot: planThrow,
  botRest: (_seat, view, { now }) => restUntil(view.readyAt, view, now),
};
