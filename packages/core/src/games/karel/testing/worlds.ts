import { runProgram } from '../language/run.ts';
import { parseMap } from '../map.ts';
import { startingWorld } from '../options.ts';

/** A stage by its number, or a map with `/` between its rows. */
export function worldOf(stageOrMap) {
  if (typeof stageOrMap === 'number') return startingWorld({ stage: stageOrMap });
  return parseMap(stageOrMap.replaceAll('/', '\n')).world;
}

export function run(stageOrMap, source, functions = []) {
  return runProgram(source, worldOf(stageOrMap), functions);
}
