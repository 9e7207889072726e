import { randomBytes, randomInt } from 'node:crypto';
import { CODE_LENGTH, KEY_ALPHABET, WATCH_KEY_LENGTH } from '@oscurilandia/protocol';
import type { RoomKeys } from './store/store.ts';

const SEED_BYTES = 16;
/** Asking the system for each seed would cost more than the rules of a throw do. */
const SEEDS_PER_DRAW = 256;

let pool = Buffer.alloc(0);
let used = 0;

/** 128 fresh bits, so that nothing a client has seen predicts the next board. */
export function freshSeed(): string {
  if (used === pool.length) {
    pool = randomBytes(SEED_BYTES * SEEDS_PER_DRAW);
    used = 0;
  }
  used += SEED_BYTES;
  return pool.toString('hex', used - SEED_BYTES, used);
}

export function freshRoomKeys(): RoomKeys {
  return { code: freshKey(CODE_LENGTH), watchKey: freshKey(WATCH_KEY_LENGTH) };
}

function freshKey(length: number): string {
  return Array.from({ length }, () => KEY_ALPHABET[randomInt(KEY_ALPHABET.length)]).join('');
}
