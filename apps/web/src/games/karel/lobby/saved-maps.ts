import { t } from '@lingui/core/macro';
import { parseMap, printMap } from '@oscurilandia/core/games/karel';
import { v4 as uuid } from 'uuid';
import { remembered } from '../../../browser/remembered.ts';
import { withWords } from '../../../language/catalogs.ts';

export interface SavedMap {
  id: string;
  name: string;
  /** What has been typed or painted, mistakes and all. */
  text: string;
  /** The map that it was begun from, until it is first played. */
  from?: string | undefined;
}

const mapName = (number: number): string => t`Map ${number}`;

/** Before maps had names, the browser kept this one. */
const sketch = { id: 'sketch', name: '', ...remembered('karel-sketch', { from: '', text: '' }).peek() };

export const savedMaps = remembered<SavedMap[]>('karel-maps', sketch.text ? [sketch] : [], 'browser', [
  { id: '', name: '', text: '' },
]);

// Its name has to wait for the words, which arrive after this code.
if (savedMaps.peek().includes(sketch))
  withWords().then(
    () => saveMap({ ...sketch, name: mapName(1) }),
    () => {},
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
  while (names.includes(mapName(number))) number++;
  return { id: uuid(), name: mapName(number), text: from, from };
}
