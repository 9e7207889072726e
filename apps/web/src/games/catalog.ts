import { eggsListing } from './eggs/listing.ts';
import type { GameListing } from './game-ui.ts';
import { karelListing } from './karel/listing.ts';
import { simplewarsListing } from './simplewars/listing.ts';
import { tacticsListing } from './tactics/listing.ts';

export interface Listing extends GameListing {
  /** Its ways to play, for a playlist. Without them, the game is offered as it is. */
  presets?: { name(): string; options: Record<string, unknown> }[];
  /** What the class switch sets. */
  classOptions?: Record<string, unknown>;
}

export const catalog: readonly [Listing, ...Listing[]] = [eggsListing, simplewarsListing, tacticsListing, karelListing];

export function listingOf(game: string): GameListing | undefined {
  return catalog.find(({ id }) => id === game);
}
