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
export function withClues(clues: readonly Clue[], added: readonly Clue[]): Clue[] {
  const merged = [...clues];
  for (const clue of added) {
    const order = (other: Clue): number => other[0] - clue[0] || other[1] - clue[1];
    const at = merged.findIndex((other) => order(other) >= 0);
    if (at < 0) merged.push(clue);
    else if (order(merged[at] as Clue) > 0) merged.splice(at, 0, clue);
  }
  return merged;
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
