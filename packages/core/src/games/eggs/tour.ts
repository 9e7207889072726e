import { type Moment, type Ms, type PlayerId, type Refused, refuse } from '../../game.ts';
import { DEFAULT_OPTIONS, INTERMISSION_MS } from './pace.ts';
import { PLACE_NAMES, type Place } from './places.ts';
import type { Scoreboard } from './scoreboard.ts';
import type { Options, PlaceChoice } from './types.ts';

const PLACES_OFFERED = 3;
/** The most that choosing adds to the wait between rounds. */
const CHOOSING_MS: Ms = 5000;
/** Long enough for everyone to see what was chosen. */
const REVEAL_MS: Ms = 1500;

/** Only the plaza comes in other sizes. */
export function placeOptions({ place = 'plaza' }: Partial<Options>): Partial<Options> {
  return place === 'plaza' ? { place } : { place, size: DEFAULT_OPTIONS.size };
}

/** Offers whoever is last some places that the tour has not been to. Once it has been everywhere, it starts over. */
export function offerPlaces(visited: Place[], scoreboard: Scoreboard, { now, random }: Moment): PlaceChoice {
  const thisLap = visited.slice(-(visited.length % PLACE_NAMES.length || 1));
  const here = scoreboard.standings().filter(({ player }) => scoreboard.isPresent(player));
  const last = here.filter(({ rank }) => rank === here.at(-1)?.rank);
  const { player } = random.pick(last.length > 0 ? last : scoreboard.standings());
  const places = random.shuffled(PLACE_NAMES.filter((place) => !thisLap.includes(place))).slice(0, PLACES_OFFERED);
  return { player, places, chosen: null, until: now + INTERMISSION_MS + CHOOSING_MS };
}

export function refusalToChoose(
  choice: PlaceChoice | null,
  player: PlayerId,
  place: Place,
): Refused<string> | undefined {
  if (!choice || choice.chosen) return refuse('wrong-stage', { reason: 'There is no place to choose just now' });
  if (choice.player !== player) return refuse('not-your-turn', { reason: `The choice is ${choice.player}'s` });
  if (choice.places.includes(place)) return undefined;
  return refuse('bad-command', { reason: `place: Expected one of ${choice.places.join(', ')}` });
}

/** An early choice gives back the time that was added for it. */
export function chosen(choice: PlaceChoice, place: Place, now: Ms): PlaceChoice {
  const until = Math.min(choice.until, Math.max(choice.until - CHOOSING_MS, now + REVEAL_MS));
  return { ...choice, chosen: place, until };
}
