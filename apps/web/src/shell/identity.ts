import { type Figure, suggestedNameIn, suggestedNames } from '@oscurilandia/core/room';
import { v4 as uuid, validate } from 'uuid';
import { remembered } from '../browser/remembered.ts';
import { wantedLanguage } from '../language/choice.ts';

const ROOMS_KEPT = 50;

export function suggestName(): string {
  const names = suggestedNames(wantedLanguage.peek());
  return names[Math.floor(Math.random() * names.length)] ?? '';
}

/** The secret that a seat belongs to. Every tab of this browser shares it. */
export const token = remembered('token', uuid(), 'browser', validate).peek();
export const playerName = remembered('name', suggestName());
/** Whether this person has set their name since they last came into a room. Nothing else renames a seat. */
export const isNameNew = remembered('name-is-new', false);

/** Null until this person has chosen one. */
export const ownFigure = remembered<Figure | null>('figure', null, 'browser', {
  skin: 0,
  hair: 0,
  hairColour: 0,
  hat: 0,
});

/** Latest first. Coming back to one of these rooms asks for no name. */
export const enteredRooms = remembered<string[]>('rooms', [], 'browser', ['']);

// A suggested name follows the language until people know them by it.
wantedLanguage.subscribe((tag) => {
  if (enteredRooms.peek().length === 0) playerName.value = suggestedNameIn(tag, playerName.peek());
});

export function rememberRoom(code: string): void {
  enteredRooms.value = [code, ...enteredRooms.value.filter((other) => other !== code)].slice(0, ROOMS_KEPT);
}

export function forgetRoom(code: string): void {
  enteredRooms.value = enteredRooms.value.filter((other) => other !== code);
}
