import { setFlagsFromString } from 'node:v8';

/** V8 reads these at each collection, so they can be set from inside, however the server was started. */
export const COLLECTOR_FLAGS = [
  // Threads that share out so small a job spend more in waiting for each other than they save.
  '--no-parallel-scavenge',
  // What an egg holds through its flight outlives the young heap. The old one may grow fourfold, within Node's limit.
  '--heap-growing-percent=300',
];

export function tuneCollector(): void {
  for (const flag of COLLECTOR_FLAGS) setFlagsFromString(flag);
}
