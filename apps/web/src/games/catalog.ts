import { eggsListing } from './eggs/listing.ts';
import type { GameListing } from './game-ui.ts';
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
