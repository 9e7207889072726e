import type { Ms, PlayerId, Viewers } from '../../../../game.ts';
import type { Cell } from '../../../../grid/cell.ts';
import { addClues, type CluedView, withClues, withNews } from '../../clues.ts';
import type { Round } from '../../plaza.ts';
import type { Landed, SavedRace } from '../../race.ts';
import type { Tablero } from '../../tablero.ts';
import type { Clue, Landing, ThrowAnswer } from '../../types.ts';

/** The clues of this many of a player's newest eggs are theirs alone, so that whoever searches profits first. */
const SECRET_EGGS = 2;

export interface CluesView extends CluedView {
  /** The clues that this viewer sees and their rivals do not yet: their teammates', and then their own. */
  secrets: Cell[];
  /** The earliest that the viewer's next egg may land. */
  readyAt: Ms;
}

export interface SavedClues extends SavedRace {
  publicClues: Clue[];
  /** What each player's newest eggs left, oldest first. A hit leaves nothing, and still takes its place. */
  secretClues: Record<PlayerId, Clue[][]>;
}

interface Told {
  ok: true;
  answer: ThrowAnswer;
  notices: { event: Landing<Partial<CluesView>>; to: Viewers }[];
}

/** Who knows which clue of a race. */
export class Secrets {
  readonly #state: SavedClues;
  readonly #round: Round;
  readonly #tablero: Tablero;

  constructor(state: SavedClues, round: Round, tablero: Tablero) {
    this.#state = state;
    this.#round = round;
    this.#tablero = tablero;
  }

  viewOf(viewer: PlayerId | null): Pick<CluesView, 'clues' | 'secrets'> {
    const secrets = viewer === null ? [] : this.#knownTo(viewer);
    return { clues: withClues(this.#state.publicClues, secrets), secrets: secrets.map(cellOf) };
  }

  /**
   * Keeps the clues of a throw, and tells each viewer what they may know of it. `land` lands it on these cells, and may
   * add news for its thrower alone, for those who watch, and for all.
   */
  tell(player: PlayerId, cells: Cell[], land: () => Landed & { own?: object; watched?: object; open?: object }): Told {
    const misses = cells.filter((cell) => !this.#tablero.firstEggAt(cell) && !this.#tablero.carroAt(cell));
    const clues = misses.map((cell): Clue => [cell.row, cell.column, this.#tablero.clueAt(cell)]);
    const revealed = this.#keep(player, clues);
    const { answer, landings, own, watched, open } = land();
    if (misses[0] === cells[0]) answer.clue = clues[0]?.[2];

    const mates = this.#matesOf(player);
    const others = this.#state.players.filter((other) => other !== player && !mates.includes(other));
    const secretsFor = (viewer: PlayerId): Partial<CluesView> =>
      Object.assign({}, open, clues.length > 0 && { clues }, { secrets: this.#knownTo(viewer).map(cellOf) });
    const forOthers = Object.assign({}, open, revealed.length > 0 && { clues: revealed });
    const audiences: [to: Viewers, news: Partial<CluesView>][] = [
      [player, Object.assign(secretsFor(player), { readyAt: this.#state.readyAt[player] }, own)],
      [watched ? others : [...others, null], forOthers],
    ];
    if (watched) audiences.push([[null], { ...forOthers, ...watched }]);
    for (const mate of mates) audiences.push([mate, secretsFor(mate)]);
    const notices: Told['notices'] = [];
    for (const landing of landings) {
      for (const [to, news] of audiences)
        notices.push({ event: withNews(landing, landing === landings[0] ? news : {}), to });
    }
    return { ok: true, answer, notices };
  }

  revealAll(): void {
    addClues(this.#state.publicClues, Object.values(this.#state.secretClues).flat(2));
    this.#state.secretClues = {};
  }

  /** Returns the clues that this egg makes public. */
  #keep(player: PlayerId, clues: Clue[]): Clue[] {
    const { secretClues, publicClues } = this.#state;
    secretClues[player] ??= [];
    const eggs = secretClues[player];
    const revealed = (eggs.push(clues) > SECRET_EGGS && eggs.shift()) || [];
    addClues(publicClues, revealed);
    return revealed;
  }

  #knownTo(viewer: PlayerId): Clue[] {
    const known: Clue[] = [];
    for (const player of [...this.#matesOf(viewer), viewer]) {
      for (const clues of this.#state.secretClues[player] ?? []) known.push(...clues);
    }
    return known;
  }

  #matesOf(player: PlayerId): PlayerId[] {
    const { scoreboard, rulebook } = this.#round;
    const { team } = scoreboard.of(player);
    if (team === null || !rulebook.teamsShareClues) return [];
    return this.#state.players.filter((other) => other !== player && scoreboard.of(other).team === team);
  }
}

function cellOf([row, column]: Clue): Cell {
  return { row, column };
}
