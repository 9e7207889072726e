export const MAX_SEED_LENGTH = 64;

/** One seed however it was typed. Like the plaza that a seed deals, this can never change. */
export function tidySeed(typed: string): string {
  return typed.normalize('NFC').trim().toLowerCase().replace(/\s+/g, ' ');
}
