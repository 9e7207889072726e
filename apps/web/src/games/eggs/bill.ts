import { t } from '@lingui/core/macro';
import type { Options, Place } from '@oscurilandia/core/games/eggs';
import type { Bill } from '../../table/game-ui.ts';
import { pictureOf } from './art/scene.ts';
import { cardOf } from './modes/all.ts';
import { placeName } from './places.tsx';

export function routeName(place: Place | 'tour'): string {
  return place === 'tour'
    ? t({ message: 'Tour', comment: 'A match that visits a new place each round' })
    : placeName(place);
}

/** A preset's options are not filled in, so it is billed at its usual length, and in no place. */
export function billOf({ mode, rounds, place }: Options): Bill {
  const { texts, scenes, length, settings } = cardOf({ mode });
  const { name, sentence } = texts();
  const minutes = Math.round((length.minutes * (rounds ?? length.rounds)) / length.rounds);
  const duration = t`about ${minutes} min`;
  const note = place && settings.includes('place') ? `${routeName(place)} · ${duration}` : duration;
  return { name, sentence, note, picture: pictureOf(scenes[0]) };
}
