import { type Refused, refuse } from '../game.ts';
import type { Random } from '../random.ts';
import type { TypedName } from './entry.ts';
import { cleanName } from './names.ts';
import type { Seat } from './seat.ts';
import type { Seating } from './seating.ts';
import { isSuggestedName, suggestedNames } from './suggested-names.ts';
import { type HouseRules, isClass, type RoomRefusal } from './vocabulary.ts';

export function changeHouseRules(seating: Seating, changes: Partial<HouseRules>, random: Random): void {
  const { names, freezeNames, reactions, language } = seating.state.house;
  const wasClass = isClass(seating.state.house);
  const languages = changes.languages ?? seating.state.house.languages;
  seating.state.house = {
    names: changes.names ?? names,
    freezeNames: changes.freezeNames ?? freezeNames,
    reactions: changes.reactions ?? reactions,
    language: changes.language ?? language,
    ...(languages && { languages }),
  };
  if (!wasClass && isClass(seating.state.house) && !seating.hasRealNames) seating.state.teacher = seating.state.host;
  // Those who have gone are still named on their results.
  for (const seat of seating.state.seats) suggestNameIfDue(seating, seat, random);
}

/** Where only suggested names are allowed, someone with another is given one, and is not turned away. */
export function suggestNameIfDue(seating: Seating, seat: Seat, random: Random): void {
  const { house, host } = seating.state;
  if (house.names !== 'suggested' || seat.bot || seat.id === host || seat.isNameFixed) return;
  if (isSuggestedName(seat.name, house)) return;
  // Only the room may add a number.
  seating.rename(seat, asSuggestedName(seating, seat.name.replace(/ \d+$/, ''), random));
}

/** The name itself if it is a suggested one, or else one that nobody seated has. */
export function asSuggestedName({ state: { house }, seated }: Seating, name: string, random: Random): string {
  if (isSuggestedName(name, house)) return name;
  const taken = seated.map((seat) => seat.name);
  return random.pick(suggestedNames(house.language).filter((other) => !taken.includes(other)));
}

export function rename(seating: Seating, sender: Seat, seat: Seat, typed: TypedName): Refused<RoomRefusal> | undefined {
  const { house, host } = seating.state;
  const name = cleanName(typed.name);
  if (!name) return refuse('bad-name');
  if (typed.isRude && house.names !== 'any') return refuse('rude-name');
  if (sender.id !== host) {
    if (house.freezeNames || seat.isNameFixed) return refuse('name-fixed');
    if (house.names === 'suggested' && !isSuggestedName(name, house)) return refuse('name-not-suggested');
  }
  seating.rename(seat, name);
  seat.isNameFixed = seat !== sender;
  return undefined;
}
