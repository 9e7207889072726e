import { remove as toPlainLetters } from 'confusables';
import { charactersOf, UNSEEN } from './names.ts';
import { MAX_NAME_LENGTH } from './vocabulary.ts';

/** Adds a number to a name that looks like one already taken. */
export function distinctName(name: string, taken: string[]): string {
  const looks = new Set(taken.map(lookOf));
  const characters = charactersOf(name);
  let candidate = name;
  for (let number = 2; looks.has(lookOf(candidate)); number++) {
    const suffix = ` ${number}`;
    candidate =
      characters
        .slice(0, MAX_NAME_LENGTH - suffix.length)
        .join('')
        .trimEnd() + suffix;
  }
  return candidate;
}

function lookOf(name: string): string {
  const plain = toPlainLetters(name.normalize('NFKD').replace(UNSEEN, '')).toLowerCase();
  return plain.replace(/[i1|]/g, 'l').replaceAll('0', 'o').replaceAll('rn', 'm');
}
