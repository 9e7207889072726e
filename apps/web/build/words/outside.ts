// Words that are needed where the page's script does not run: in its HTML, and in the names that a room deals.
import { readFileSync } from 'node:fs';
import { generateMessageId } from '@lingui/message-utils/generateMessageId';
import escapeHtml from 'escape-html';
import type { Message } from './extract.ts';

type Translate = (message: Message) => string;

export const NAMES_FILE = new URL('../../../../packages/core/src/room/suggested-names.json', import.meta.url);
const IN_HTML = /(?<=(?:description|too-old)"\s+content=")[^"]+|(?<=<noscript>)[^<]+/g;

const noted = (message: string, comment: string): Message => ({ id: generateMessageId(message), message, comment });
const inHtml = (text: string): Message => noted(text, 'For a link’s preview, or a browser that cannot run the game.');

const { en } = JSON.parse(readFileSync(NAMES_FILE, 'utf8'));
const LIST = 'For suggested names: twelve short words, with a space between. They cannot change once released.';
const ADJECTIVES = noted(en.adjectives, `${LIST} Each must suit every animal.`);
const ANIMALS = noted(en.animals, LIST);
const ORDER = noted('{adjective} {animal}', 'The order of a suggested name’s two words.');

export function outsideMessages(): Message[] {
  const html = readFileSync(new URL('../../index.html', import.meta.url), 'utf8');
  return [ADJECTIVES, ANIMALS, ORDER, ...(html.match(IN_HTML) ?? []).map(inHtml)];
}

export function translatedHtml(html: string, language: string, translate: Translate): string {
  return html
    .replace('<html lang="en">', `<html lang="${language}">`)
    .replace(IN_HTML, (text) => escapeHtml(translate(inHtml(text))));
}

/** What `NAMES_FILE` should hold. */
export function namesFile(languages: string[], translator: (language: string) => Translate): string {
  const lists = languages.map((language) => {
    const translate = translator(language);
    const [adjectives, animals] = [ADJECTIVES, ANIMALS].map((list) =>
      translate(list)
        .match(/[^\s,]+/g)
        ?.join(' '),
    );
    return [language, { adjectives, animals, isAnimalFirst: translate(ORDER).trim().startsWith('{animal}') }];
  });
  return `${JSON.stringify({ en, ...Object.fromEntries(lists) }, null, 2)}\n`;
}
