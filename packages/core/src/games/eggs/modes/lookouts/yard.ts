import type { Ms, PlayerId } from '../../../../game.ts';
import type { Cell } from '../../../../grid/cell.ts';
import { cluesOfMisses, withClues } from '../../clues.ts';
import { plainHit } from '../../race.ts';
import type { Rules } from '../../rules.ts';
import { type SavedTablero, Tablero } from '../../tablero.ts';
import type { Clue, Hit } from '../../types.ts';
import { plazaView } from '../../view.ts';
import type { YardView } from './view.ts';

export interface SavedYard {
  player: PlayerId;
  tablero: SavedTablero;
  /** Those that show from the start. */
  clues: Clue[];
  pointed: Cell | null;
}

/** One player's small plaza. Only they throw there, and only others see its clues. */
export class Yard {
  readonly player: PlayerId;
  readonly tablero: Tablero;
  /** Until the next egg lands. */
  pointed: Cell | null;
  readonly #firstClues: Clue[];
  #standing: number;

  constructor(saved: SavedYard, rules: Rules) {
    this.player = saved.player;
    this.tablero = Tablero.restore(saved.tablero, rules);
    this.pointed = saved.pointed;
    this.#firstClues = saved.clues;
    this.#standing = this.tablero.survivors().length;
  }

  get isClear(): boolean {
    return this.#standing === 0;
  }

  get clues(): Clue[] {
    return withClues(this.#firstClues, cluesOfMisses(this.tablero));
  }

  /** On a cell that has no egg yet. */
  land(cell: Cell, now: Ms): Hit | undefined {
    const huevo = this.tablero.lanzarHuevo(cell, this.player, now);
    const impacto = this.tablero.impactoOf(huevo);
    this.pointed = null;
    if (impacto?.isWreck) this.#standing--;
    return impacto && plainHit(huevo, impacto);
  }

  view(vehicles: 'hidden' | 'uncovered', lookouts: PlayerId[], opensAt: Ms): YardView {
    const { player, tablero } = this;
    const lastEggAt = tablero.huevos.at(-1)?.at ?? opensAt;
    return { player, ...plazaView(tablero, vehicles), fleet: tablero.rules.fleet, lookouts, lastEggAt };
  }

  save(): SavedYard {
    return { player: this.player, tablero: this.tablero.save(), clues: this.#firstClues, pointed: this.pointed };
  }
}
