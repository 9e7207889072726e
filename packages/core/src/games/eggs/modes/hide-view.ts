import type { PlayerId } from '../../../game.ts';
import { type Cell, type GridSize, surroundings } from '../../../grid/cell.ts';
import { linesOf, type Tablero } from '../tablero.ts';
import type { ClueFields, HideFields, Marks } from '../types.ts';
import { withClues } from '../view.ts';

/** One owner's vehicles, under all of the plaza's eggs. The PKS's own have no owner. */
export type Lot = [owner: PlayerId | null, tablero: Tablero];

export type Ground = Marks & Pick<ClueFields, 'clues'> & Pick<HideFields, 'finds' | 'owners'>;

/** What everyone may see of the lots together. Until they are uncovered, it depends only on what eggs have told. */
export function groundOf(grid: GridSize, lots: Lot[], isUncovered: boolean): Ground {
  const eggs = lots[0]?.[1].huevos ?? [];
  const ground: Ground = { board: [], splats: [], wrecks: [], survivors: [], clues: [], finds: [], owners: [] };
  for (const { thrower, row, column } of eggs) {
    const under = lots.flatMap(([owner, tablero]) => {
      const huevo = tablero.firstEggAt({ row, column });
      const impacto = huevo && tablero.impactoOf(huevo);
      return impacto ? { owner, ...impacto } : [];
    });
    const clue = clueAt(grid, lots, { row, column });
    if (clue !== undefined) ground.clues.push([row, column, clue]);
    ground.splats.push(under[0] ? [thrower, row, column, under[0].carro.kind] : [thrower, row, column]);
    for (const { owner, carro, isWreck } of under) {
      ground.finds.push([owner, row, column, carro.kind]);
      if (isWreck) ground.wrecks.push({ vehicle: carro.toJSON(), by: thrower });
      if (isWreck) ground.owners.push(owner);
    }
  }
  for (const [owner, tablero] of isUncovered ? lots : []) {
    ground.survivors.push(...tablero.survivors().map((carro) => carro.toJSON()));
    ground.owners.push(...tablero.survivors().map(() => owner));
  }
  return { ...ground, board: linesOf(grid, eggs, ground.survivors), clues: withClues([], ground.clues) };
}

/** Nothing where there is a vehicle. A cell that holds several counts once. */
export function clueAt(grid: GridSize, lots: Lot[], cell: Cell): number | undefined {
  const isTaken = (place: Cell): boolean => lots.some(([, tablero]) => tablero.carroAt(place));
  return isTaken(cell) ? undefined : surroundings(grid, cell).filter(isTaken).length;
}
