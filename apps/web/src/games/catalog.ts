import type { GameListing } from '../table/game-ui.ts';
import { eggsListing } from './eggs/listing.ts';
import { karelListing } from './karel/listing.ts';
import { simplewarsListing } from './simplewars/listing.ts';
import { tacticsListing } from './tactics/listing.ts';

export const catalog: readonly [GameListing, ...GameListing[]] = [
  eggsListing,
  simplewarsListing,
  tacticsListing,
  karelListing,
];

export function listingOf(game: string): GameListing | undefined {
  return catalog.find(({ id }) => id === game);
}

/** The rules are too large to fetch for this, so a test holds the listings to them. */
export function fewestPlayers(game: string, options: unknown): number {
  const listing = listingOf(game);
  return listing?.isTaught?.(options) ? 0 : (listing?.fewestPlayers?.(options) ?? listing?.seats.min ?? 1);
}
