import { parseMap, printMap } from '@oscurilandia/core/games/karel';
import { v4 as uuid } from 'uuid';
import { remembered } from '../../../browser/remembered.ts';
import { translated } from '../../../language/language.ts';

export interface SavedMap {
  id: string;
  name: string;
  /** What has been typed or painted, mistakes and all. */
  text: string;
  /** The map that it was begun from, until it is first played. */
  from?: string | undefined;
}

const t = translated({ en: { name: (number: number) => `Map ${number}` }, es: { name: (number) => `Mapa ${number}` } });

/** Before maps had names, the browser kept this one. */
const sketch = remembered('karel-sketch', { from: '', text: '' }).peek();

export const savedMaps = remembered<SavedMap[]>(
  'karel-maps',
  sketch.text ? [{ id: 'sketch', name: t().name(1), ...sketch }] : [],
);

export function saveMap(map: SavedMap): void {
  const maps = savedMaps.peek();
  const place = maps.findIndex(({ id }) => id === map.id);
  savedMaps.value = place < 0 ? [...maps, map] : maps.with(place, map);
}

export function deleteMap({ id }: SavedMap): void {
  savedMaps.value = savedMaps.peek().filter((other) => other.id !== id);
}

/** As the room would hold it, or nothing if it has a mistake. */
export function playableForm({ text }: SavedMap): string | undefined {
  const parsed = parseMap(text);
  return parsed.ok ? printMap(parsed.world) : undefined;
}

export function savedAs(map: string | null): SavedMap | undefined {
  return savedMaps.value.findLast((saved) => playableForm(saved) === map);
}

/** Not saved until it is changed or played. */
export function newMap(from: string): SavedMap {
  const names = savedMaps.peek().map(({ name }) => name);
  let number = names.length + 1;
  while (names.includes(t().name(number))) number++;
  return { id: uuid(), name: t().name(number), text: from, from };
}
