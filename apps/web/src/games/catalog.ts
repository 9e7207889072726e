import type { GameListing } from '../table/game-ui.ts';
import { eggsListing } from './eggs/listing.ts';
import { karelListing } from './karel/listing.ts';
import { simplewarsListing } from './simplewars/listing.ts';
import { tacticsListing } from './tactics/listing.ts';

export interface Listing extends GameListing {
  /** What the page's own rooms begin with, where that is not the default on the wire. */
  options?: Record<string, unknown>;
  /** Teaches a newcomer before Play now, where only bots are kept waiting. */
  teach?(): Promise<void>;
  /** Its ways to play, for a playlist. Without them, the game is offered as it is. */
  presets?: { name(): string; options: Record<string, unknown> }[];
  /** What the class switch sets. */
  classOptions?: Record<string, unknown>;
}

export const catalog: readonly [Listing, ...Listing[]] = [eggsListing, simplewarsListing, tacticsListing, karelListing];

export function listingOf(game: string): Listing | undefined {
  return catalog.find(({ id }) => id === game);
}
