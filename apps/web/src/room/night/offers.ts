import { isSetUpFor, type PlaylistItem, type RoomCommandInput } from '@oscurilandia/core/room';
import type { State } from '@oscurilandia/protocol';
import { catalog } from '../../games/catalog.ts';

const MATCHES_IN_A_NIGHT = 4;

export type Item = Pick<PlaylistItem, 'game' | 'options'>;

/** All that a playlist can be made of: each game's presets, or the game as it is. */
export function offers(): (Item & { name: string })[] {
  return catalog.flatMap(
    ({ id, texts, presets }) =>
      presets?.map(({ name, options }) => ({ game: id, options, name: name() })) ?? [
        { game: id, options: {}, name: texts().name },
      ],
  );
}

export function nameOf(item: Item): string {
  const offer = offers().find((candidate) => isSetUpFor(candidate, item));
  return offer?.name ?? catalog.find(({ id }) => id === item.game)?.texts().name ?? item.game;
}

export function readyMadeNight(): Item[] {
  return offers().slice(0, MATCHES_IN_A_NIGHT);
}

/** The match with the most votes, and of those the earliest in the list. */
export function favouriteOf({ playlist }: State): PlaylistItem | undefined {
  return playlist.filter(({ isPlayed }) => !isPlayed).sort((a, b) => b.votes.length - a.votes.length)[0];
}

export function isNightOver({ playlist }: State): boolean {
  return playlist.length > 0 && playlist.every(({ isPlayed }) => isPlayed);
}

export function setUp({ game, options }: Item): RoomCommandInput {
  return { type: 'configure', game, options };
}
