import { Random } from '@oscurilandia/core';
import { MAX_SEED_LENGTH, replaySolo, tidySeed } from '@oscurilandia/core/games/eggs';
import { cleanName } from '@oscurilandia/core/room';
import { base64urlnopad, utf8 } from '@scure/base';
import { plazaPath } from '../games/eggs/modes/puzzle/plaza-path.ts';
import { isDay } from '../shell/days.ts';
import { scoreOf } from './attempts.ts';
import type { Rival } from './rivals.ts';

/** Above the longest seed, name and game that a link can hold. */
const LONGEST_LINK = 4000;
/** Its length tells where it ends, whatever a chat app adds after it. */
const CHECK_DIGITS = 6;
const RESULT = new RegExp(`^#vs-([\\w-]*)\\.([\\w-]+)\\.(\\d{${CHECK_DIGITS}})`);
const CUT_DATE = /^20\d\d-(\d?|\d\d(-\d?)?)$/;

export interface PlazaLink {
  /** Without one, there is nothing to play. */
  seed?: string;
  rival?: Rival;
  fault?: 'no-seed' | 'cut-date' | 'damaged-result';
}

/** After the `#`, neither a preview nor a log sees the eggs or the name. Like a seed's plaza, this form never changes. */
export function resultPath(seed: string, name: string, eggs: number[]): string {
  const result = [utf8.decode(name), Uint8Array.from(eggs)].map(base64urlnopad.encode).join('.');
  return `${plazaPath(seed)}#vs-${result}.${checkOf(seed, result)}`;
}

/** `typed` is what follows `/p/` in the address, and `hash` begins with its `#`. */
export function readPlazaLink(typed: string, hash: string): PlazaLink {
  if (typed.length > LONGEST_LINK) return { fault: 'no-seed' };
  // Some apps escape the `#`.
  const [path = '', escaped] = typed.split(/%23(?=vs-[\w-]*\.[\w-]{40})/);
  const seed = seedIn(path);
  // A link cut short in the middle of a letter ends in the replacement character.
  if (seed === '' || seed.length > MAX_SEED_LENGTH || seed.includes('\uFFFD')) return { fault: 'no-seed' };
  const result = escaped ? `#${escaped}` : hash.slice(0, LONGEST_LINK);
  if (!/^#v/i.test(result)) return CUT_DATE.test(seed) ? { seed, fault: 'cut-date' } : { seed };
  const rival = rivalIn(seed, result);
  return rival ? { seed, rival } : { seed, fault: 'damaged-result' };
}

function seedIn(path: string): string {
  // A seed's own signs are escaped in its link, so these are from the sentence around it.
  const bare = path.replace(/[.,;:!)\]'*]+$/, '');
  if (isDay(bare)) return bare;
  // Unlike `decodeURIComponent`, this does not throw on a link that was cut short.
  return tidySeed(new URLSearchParams(`seed=${path.replace(/[+&]/g, encodeURIComponent)}`).get('seed') ?? '');
}

function rivalIn(seed: string, hash: string): Rival | undefined {
  const [, nameText = '', eggsText = '', check] = RESULT.exec(hash) ?? [];
  if (check !== checkOf(seed, `${nameText}.${eggsText}`)) return undefined;
  try {
    const name = cleanName(utf8.encode(base64urlnopad.decode(nameText)));
    const eggs = [...base64urlnopad.decode(eggsText)];
    const solo = replaySolo(seed, eggs);
    if (!name || !solo.isFinished || solo.thrown < eggs.length) return undefined;
    const { points, accuracy } = scoreOf(solo);
    return { name, seed, points, accuracy, eggs };
  } catch {
    return undefined;
  }
}

/** It catches accidents, which would otherwise replay to a wrong score. It is no signature. */
function checkOf(seed: string, result: string): string {
  return String(new Random(`${seed}#${result}`).between(0, 10 ** CHECK_DIGITS - 1)).padStart(CHECK_DIGITS, '0');
}
