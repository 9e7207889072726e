import { Random } from '@oscurilandia/core';
import type { Figure } from '@oscurilandia/core/room';
import type { SavedMap } from '../../games/karel/lobby/saved-maps.ts';
import type { Attempt } from '../../shell/diary.ts';
import { type MarchProgress, mergeMarchProgress } from '../../shell/march-progress.ts';
import { mergedAttempts } from '../attempts.ts';
import { mergedRivals, type Rival } from '../rivals.ts';

/** All that a browser keeps of a person, apart from the settings of that device and the secret of their seats. */
export interface Luggage {
  name: string | null;
  figure: Figure | null;
  attempts: Attempt[];
  rivals: Rival[];
  march: MarchProgress;
  lessons: string[];
  /** By Karel's stage, the statements in the shortest program that cleared it. */
  course: Partial<Record<string, number>>;
  /** Karel's programs, by stage or map. */
  drafts: Record<string, string>;
  maps: SavedMap[];
}

/** Nothing of either is lost, and merging the same again changes nothing. */
export function merged(own: Luggage, carried: Luggage): Luggage {
  return {
    name: own.name ?? carried.name,
    figure: own.figure ?? carried.figure,
    attempts: mergedAttempts(own.attempts, carried.attempts),
    rivals: mergedRivals(own.rivals, carried.rivals),
    march: mergeMarchProgress(own.march, carried.march),
    lessons: [...new Set([...own.lessons, ...carried.lessons])],
    course: mergedByKey(own.course, carried.course, Math.min),
    drafts: mergedByKey(own.drafts, carried.drafts, bothPrograms),
    maps: mergedMaps(own.maps, carried.maps),
  };
}

function mergedByKey<Value>(
  own: Partial<Record<string, Value>>,
  carried: Partial<Record<string, Value>>,
  both: (own: Value, carried: Value) => Value,
): Record<string, Value> {
  const values = new Map<string, Value>();
  for (const [key, value] of [...Object.entries(own), ...Object.entries(carried)]) {
    const earlier = values.get(key);
    if (value !== undefined) values.set(key, earlier === undefined ? value : both(earlier, value));
  }
  return Object.fromEntries(values);
}

/** A stage has one editor, so the carried program goes under this browser's, as comments. */
function bothPrograms(own: string, carried: string): string {
  const commented = (program: string): string => program.replace(/^/gm, '// ');
  if (carried.startsWith(own) || own.trim() === '') return carried;
  if (own.startsWith(carried) || own.includes(commented(carried))) return own;
  return `${own}\n\n${commented(carried)}`;
}

/** A map that was changed on both sides becomes two. */
function mergedMaps(own: SavedMap[], carried: SavedMap[]): SavedMap[] {
  const maps = [...own];
  for (const map of carried) {
    if (maps.some(({ name, text }) => name === map.name && text === map.text)) continue;
    const isTaken = maps.some(({ id }) => id === map.id);
    maps.push(isTaken ? { ...map, id: String(new Random(JSON.stringify(map)).between(0, 2 ** 30)) } : map);
  }
  return maps;
}
