import { Random } from '@oscurilandia/core';
import { ownFigure, playerName } from '../shell/identity.ts';
import type { Person } from '../ui/player.tsx';

const OWN_LOOK = 0;
const LOOKS = 12;

export function me(): Person {
  const figure = ownFigure.value;
  return { name: playerName.value, look: OWN_LOOK, bot: null, ...(figure && { figure }) };
}

/** A rival looks the same from day to day. */
export function personNamed(name: string): Person {
  return { name, look: new Random(name.toLowerCase()).between(OWN_LOOK + 1, LOOKS - 1), bot: null };
}
