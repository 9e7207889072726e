import type { PlayerId } from '../../game.ts';
import type { Round } from './plaza.ts';
import type { Tablero } from './tablero.ts';
import type { Clue, Landing, PlazaRecording, PlazaView } from './types.ts';
import { afterLanding } from './view.ts';

export interface CluedView extends PlazaView {
  /** In reading order. */
  clues: Clue[];
}

/** Adds to a list that is in reading order, with no cell twice. */
export function addClues(clues: Clue[], added: readonly Clue[]): Clue[] {
  for (const clue of added) {
    const at = countBefore(clues, clue);
    const next = clues[at];
    if (!next || readingOrder(next, clue) > 0) clues.splice(at, 0, clue);
  }
  return clues;
}

function countBefore(clues: readonly Clue[], clue: Clue): number {
  let [least, most] = [0, clues.length];
  while (least < most) {
    const middle = (least + most) >> 1;
    if (readingOrder(clues[middle] as Clue, clue) < 0) least = middle + 1;
    else most = middle;
  }
  return least;
}

function readingOrder(a: Clue, b: Clue): number {
  return a[0] - b[0] || a[1] - b[1];
}

export function withClues(clues: readonly Clue[], added: readonly Clue[]): Clue[] {
  return addClues([...clues], added);
}

export function withNews<News extends object>([player, row, column, hit]: Landing, news: News): Landing<News> {
  if (Object.keys(news).length > 0) return [player, row, column, hit ?? null, news];
  return hit ? [player, row, column, hit] : [player, row, column];
}

/** The `clues` in a landing's news are added to the view's, and its other fields replace the view's own. */
export function afterNews<View extends CluedView>(view: View, landing: Landing<Partial<View>>): Partial<View> {
  const { clues, ...fields } = landing[4] ?? {};
  const added = clues && { clues: withClues(view.clues, clues) };
  return { ...fields, ...added, ...afterLanding(view, landing) } as Partial<View>;
}

export function cluesOfMisses(tablero: Tablero): Clue[] {
  const misses = tablero.huevos.filter((huevo) => !tablero.impactoOf(huevo));
  return misses.map((huevo) => [huevo.row, huevo.column, tablero.clueAt(huevo)]);
}

export function recordWithClues(tablero: Tablero, players: PlayerId[], place: Round['place']): PlazaRecording {
  const eggs = tablero.huevos.map((huevo): PlazaRecording['eggs'][number] => {
    const { thrower, row, column, at } = huevo;
    return tablero.impactoOf(huevo) ? [thrower, row, column, at] : [thrower, row, column, at, tablero.clueAt(huevo)];
  });
  const { ground, counts } = tablero.rules;
  return { players, ...tablero.save(), eggs, ...(place !== 'plaza' && { place, ground, counts }) };
}
