import { NAME_PARTS } from '@oscurilandia/core/room';
import { v4 as uuid } from 'uuid';
import { remembered } from '../browser/remembered.ts';
import { language } from '../language/language.ts';

const ROOMS_KEPT = 50;

export function suggestName(): string {
  return NAME_PARTS[language.peek() === 'es' ? 'es' : 'en']
    .map((words) => words[Math.floor(Math.random() * words.length)])
    .join(' ');
}

/** The secret that a seat belongs to. Every tab of this browser shares it. */
export const token = remembered('token', uuid()).peek();
export const playerName = remembered('name', suggestName());

// A name that was only suggested follows the language.
language.subscribe((next) => {
  const [first = '', second = '', ...rest] = playerName.peek().split(' ');
  const [[adjectives, animals], [animales, adjetivos]] = [NAME_PARTS.en, NAME_PARTS.es];
  const words =
    next === 'es'
      ? [animales[animals.indexOf(second)], adjetivos[adjectives.indexOf(first)]]
      : [adjectives[adjetivos.indexOf(second)], animals[animales.indexOf(first)]];
  if (rest.length === 0 && words.every(Boolean)) playerName.value = words.join(' ');
});

/** Latest first. Coming back to one of these rooms asks for no name. */
export const enteredRooms = remembered<string[]>('rooms', []);

export function rememberRoom(code: string): void {
  enteredRooms.value = [code, ...enteredRooms.value.filter((other) => other !== code)].slice(0, ROOMS_KEPT);
}

export function forgetRoom(code: string): void {
  enteredRooms.value = enteredRooms.value.filter((other) => other !== code);
}
