import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

setFlagsFromString('--expose-gc');
const collectGarbage: () => void = runInNewContext('gc');

export function heapInUse(): number {
  collectGarbage();
  return process.memoryUsage().heapUsed;
}

/** How many of these objects something still refers to. */
export function stillHeld(references: WeakRef<object>[]): number {
  collectGarbage();
  return references.filter((reference) => reference.deref() !== undefined).length;
}
