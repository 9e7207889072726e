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
