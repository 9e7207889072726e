import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { generateMessageId } from '@lingui/message-utils/generateMessageId';
import PO from 'pofile';
import { expand, MACRO, type Message } from './extract.ts';
import { faultOf } from './message.ts';
import { NAMES_FILE, namesFile, outsideMessages } from './outside.ts';

export const SOURCE = fileURLToPath(new URL('../../src/', import.meta.url)).replaceAll('\\', '/');
/** The home page and the lobby show these before their game or mode is fetched. */
const SHOWN_AHEAD = /(^|\/)(listing|cards?)\.tsx?$/;

export type Translation = Message & { translation: string };

const poFile = (area: string, language: string): string => posix.join(SOURCE, area, 'locales', `${language}.po`);

/** An area is a folder that has a `locales` folder. It holds the words of all below it, down to the next area. */
export function areaOf(file: string): string {
  let folder = SHOWN_AHEAD.test(file) ? '.' : posix.dirname(file);
  while (folder !== '.' && !existsSync(posix.join(SOURCE, folder, 'locales'))) folder = posix.dirname(folder);
  return folder;
}

/** The tags of the languages that English is translated into. */
export function translatedLanguages(): string[] {
  return readdirSync(`${SOURCE}locales`)
    .flatMap((name) => name.match(/^(.+)\.po$/)?.[1] ?? [])
    .sort();
}

/** Each area's messages, by id. */
export async function readMessages(): Promise<Map<string, Map<string, Message>>> {
  const paths = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' }).map((path) => path.replaceAll('\\', '/'));
  const folders = paths.filter((path) => posix.basename(path) === 'locales');
  const areas = new Map(folders.map((path) => [posix.dirname(path), new Map<string, Message>()]));
  for (const path of paths.filter((path) => /(?<!\.test)\.tsx?$/.test(path)).sort()) {
    const source = readFileSync(SOURCE + path, 'utf8');
    if (!source.includes(MACRO)) continue;
    const area = areas.get(areaOf(path));
    for (const message of (await expand(SOURCE + path, source)).messages) {
      area?.set(message.id, { ...area.get(message.id), ...message });
    }
  }
  for (const message of outsideMessages()) areas.get('.')?.set(message.id, message);
  return areas;
}

export function readTranslations(area: string, language: string): Map<string, Translation> {
  const file = poFile(area, language);
  const items = existsSync(file) ? PO.parse(readFileSync(file, 'utf8')).items : [];
  return new Map(
    items
      .filter(({ obsolete, msgstr }) => !obsolete && msgstr[0])
      .map(({ msgid, msgctxt, msgstr }) => {
        const id = generateMessageId(msgid, msgctxt);
        return [id, { id, message: msgid, context: msgctxt, translation: msgstr[0] ?? '' }];
      }),
  );
}

/** English stands in for what is not yet translated. */
export function translator(language: string, area = '.'): (message: Message) => string {
  const translations = readTranslations(area, language);
  return ({ id, message }) => translations.get(id)?.translation ?? message;
}

export function writeNames(): void {
  writeFileSync(NAMES_FILE, namesFile(translatedLanguages(), translator));
}

export function areNamesCurrent(): boolean {
  return readFileSync(NAMES_FILE, 'utf8').replaceAll('\r', '') === namesFile(translatedLanguages(), translator);
}

/** Sorted, and with no dates or line numbers, so that the file changes only when its words do. */
export function writeTranslations(area: string, language: string, translations: Translation[]): void {
  const po = new PO();
  po.headers = { Language: language, 'Content-Type': 'text/plain; charset=utf-8' };
  const order = ({ message, context }: Message): string => `${message}\0${context ?? ''}`;
  po.items = translations
    .toSorted((a, b) => (order(a) < order(b) ? -1 : 1))
    .map(({ message, context, comment, translation }) =>
      Object.assign(new PO.Item(), {
        msgid: message,
        msgctxt: context ?? null,
        msgstr: [translation],
        extractedComments: comment ? [comment] : [],
      }),
    );
  writeFileSync(poFile(area, language), po.toString());
}

/** A line for each message that is missing, unused or broken. */
export function faultsOf(areas: Map<string, Map<string, Message>>): string[] {
  return translatedLanguages().flatMap((language) =>
    [...areas].flatMap(([area, messages]) => {
      const translations = readTranslations(area, language);
      return [...new Map([...translations, ...messages]).values()].flatMap(({ id, message }) => {
        const fault = messages.has(id) ? faultOf(message, translations.get(id)?.translation) : 'is no longer used';
        return fault ? `${posix.relative(`${SOURCE}../../..`, poFile(area, language))}: "${message}" ${fault}` : [];
      });
    }),
  );
}
