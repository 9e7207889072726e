import type { PlayerId } from '@oscurilandia/core';
import type { Pupil } from '@oscurilandia/core/games/karel';
import type { PlayerView } from '@oscurilandia/core/room';
import { hidesCode } from '../../../browser/route.ts';
import { language } from '../../../language/language.ts';

export type Named = Pick<PlayerView, 'name' | 'realName'>;

/** Outside a class, nobody is asked for a real name. */
export function knownAs({ name, realName }: Named): string {
  return realName ?? name;
}

/** A tab that hides the room's code is being shown to others. */
export function shownAs(person: Named): string {
  return hidesCode.value ? person.name : knownAs(person);
}

/** As in a register. */
export function byName(pupils: readonly Pupil[], person: (id: PlayerId) => Named): Pupil[] {
  const { compare } = new Intl.Collator(language.value, { numeric: true });
  return pupils.toSorted((a, b) => compare(knownAs(person(a.player)), knownAs(person(b.player))));
}
