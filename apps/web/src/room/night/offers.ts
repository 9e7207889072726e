import { isSetUpFor, type PlaylistItem, type RoomCommandInput } from '@oscurilandia/core/room';
import type { State } from '@oscurilandia/protocol';
import { catalog, listingOf } from '../../games/catalog.ts';
import type { GameListing } from '../../table/game-ui.ts';

export type Item = Pick<PlaylistItem, 'game' | 'options'>;

export interface Offer extends Item {
  name: string;
  listing: GameListing;
  isInFront: boolean;
}

/** All that can be played: each game's presets, or the game as it is. */
export function offers(): Offer[] {
  return catalog.flatMap((listing) => {
    const presets = listing.presets ?? [{ name: () => listing.texts().name, options: {}, isInFront: false }];
    return presets.map((preset) => ({ ...preset, name: preset.name(), game: listing.id, listing }));
  });
}

export function nameOf(item: Item): string {
  const offer = offers().find((candidate) => isSetUpFor(candidate, item));
  return offer?.name ?? listingOf(item.game)?.texts().name ?? item.game;
}

export function itemOf({ game, options }: Item): Item {
  return { game, options };
}

export function wholeNight(): Item[] {
  return offers()
    .filter(({ isInFront }) => isInFront)
    .map(itemOf);
}

/** The match with the most votes, and of those the earliest in the list. */
export function favouriteOf({ playlist }: State): PlaylistItem | undefined {
  return playlist.filter(({ isPlayed }) => !isPlayed).sort((a, b) => b.votes.length - a.votes.length)[0];
}

export function isNightOver({ playlist }: State): boolean {
  return playlist.length > 0 && playlist.every(({ isPlayed }) => isPlayed);
}

/** The page's defaults are kept out of the item itself, so that a host may change them and still be playing it. */
export function setUp({ game, options }: Item): RoomCommandInput {
  return { type: 'configure', game, options: { ...listingOf(game)?.defaultsFor?.(options), ...options } };
}
