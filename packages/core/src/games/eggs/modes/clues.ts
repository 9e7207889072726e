import type { Accepted, Moment, Ms, PlayerId } from '../../../game.ts';
import type { Cell } from '../../../grid/cell.ts';
import { planThrow } from '../bot.ts';
import { MODELS } from '../fleet.ts';
import type { Huevo } from '../huevo.ts';
import type { Mode } from '../mode.ts';
import type { Heat, Round } from '../plaza.ts';
import type { Impacto, Tablero } from '../tablero.ts';
import type {
  Clue,
  ClueFields,
  EggsTypes,
  Hit,
  Landing,
  News,
  PlazaRecording,
  PlazaView,
  Throw,
  ThrowAnswer,
} from '../types.ts';
import { withClues } from '../view.ts';
import { dealRace, plainHit, Race, raceOptions, type SavedRace } from './classic.ts';

/** The clues of this many of a player's newest eggs are theirs alone, so that whoever searches profits first. */
const SECRET_EGGS = 2;

export interface SavedClues extends SavedRace {
  publicClues: Clue[];
  /** What each player's newest eggs left, oldest first. A hit leaves nothing, and still takes its place. */
  secretClues: Record<PlayerId, Clue[][]>;
}

/** The race, in which a miss tells how many vehicle cells touch it. */
export class ClueRace<Saved extends SavedClues = SavedClues> extends Race<Saved> {
  override view(viewer: PlayerId | null): PlazaView {
    const clues = withClues(this.state.publicClues, this.#secretsOf(viewer));
    return Object.assign(super.view(viewer), { clues }, this.#ownFields(viewer));
  }

  override record(): PlazaRecording[] {
    return [recordWithClues(this.tablero, this.players)];
  }

  override close(now: Ms): void {
    super.close(now);
    this.state.publicClues = withClues(this.state.publicClues, Object.values(this.state.secretClues).flat(2));
    this.state.secretClues = {};
  }

  protected override throwEgg(player: PlayerId, { row, column }: Throw, { now }: Moment): Accepted<EggsTypes> {
    return this.throwOn(player, [{ row, column }], now, () => ({}));
  }

  /** `followUp` runs once the throw has landed, and says what else its thrower is to be told. */
  protected throwOn(
    player: PlayerId,
    cells: [Cell, ...Cell[]],
    now: Ms,
    followUp: (answer: ThrowAnswer) => News,
    open: News = {},
  ): Accepted<EggsTypes> {
    const misses = cells.filter((cell) => !this.tablero.firstEggAt(cell) && !this.tablero.carroAt(cell));
    const clues = misses.map((cell): Clue => [cell.row, cell.column, this.tablero.clueAt(cell)]);
    const revealed = this.#keepSecret(player, clues);
    const { answer, landings } = this.landAll(player, cells, now);
    if (misses[0] === cells[0]) answer.clue = clues[0]?.[2];

    const own = Object.assign({}, open, clues.length > 0 && { clues }, this.#ownFields(player), followUp(answer));
    const shared = Object.assign({}, open, revealed.length > 0 && { clues: revealed });
    const others = this.othersThan(player);
    const notices = landings.flatMap((landing, index) => [
      { event: index === 0 ? withNews(landing, own) : landing, to: player },
      { event: index === 0 ? withNews(landing, shared) : landing, to: others },
    ]);
    return { ok: true, answer, notices };
  }

  /** The bonus is the finder's. Whoever steals the finish gets half as much on top. */
  protected override price(huevo: Huevo, impacto: Impacto): Hit {
    const hit = plainHit(huevo, impacto);
    const finder = impacto.finder.thrower;
    if (!impacto.isWreck || finder === huevo.thrower) return hit;
    const { pointsPerCell, bonus } = MODELS[impacto.carro.kind];
    return { ...hit, points: pointsPerCell + Math.floor(bonus / 2), finder: [finder, bonus] };
  }

  /** Returns the clues that this egg makes public. */
  #keepSecret(player: PlayerId, clues: Clue[]): Clue[] {
    const eggs = [...(this.state.secretClues[player] ?? []), clues];
    const revealed = eggs.slice(0, -SECRET_EGGS).flat();
    this.state.secretClues[player] = eggs.slice(-SECRET_EGGS);
    if (revealed.length > 0) this.state.publicClues = withClues(this.state.publicClues, revealed);
    return revealed;
  }

  #secretsOf(viewer: PlayerId | null): Clue[] {
    return viewer === null ? [] : ([] as Clue[]).concat(...(this.state.secretClues[viewer] ?? []));
  }

  #ownFields(viewer: PlayerId | null): Pick<ClueFields, 'secrets' | 'readyAt'> {
    return {
      secrets: this.#secretsOf(viewer).map(([row, column]) => ({ row, column })),
      readyAt: (viewer !== null && this.state.readyAt[viewer]) || 0,
    };
  }
}

export function withNews([player, row, column, hit]: Landing, news: News): Landing {
  if (Object.keys(news).length > 0) return [player, row, column, hit ?? null, news];
  return hit ? [player, row, column, hit] : [player, row, column];
}

export function recordWithClues(tablero: Tablero, players: PlayerId[]): PlazaRecording {
  const eggs = tablero.huevos.map((huevo): PlazaRecording['eggs'][number] => {
    const { thrower, row, column, at } = huevo;
    return tablero.impactoOf(huevo) ? [thrower, row, column, at] : [thrower, row, column, at, tablero.clueAt(huevo)];
  });
  return { players, ...tablero.save(), eggs };
}

export function dealClues(heat: Heat, round: Round, moment: Moment): SavedClues {
  return { ...dealRace(heat, round, moment), publicClues: [], secretClues: {} };
}

export const clues: Mode = {
  options: raceOptions,
  hasHeats: true,
  deal: dealClues,
  restore: (saved: SavedClues, round) => new ClueRace(saved, round),
  bot: planThrow,
};
