// Fails on a class that two style sheets name, or that is styled and never used.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import postcss from 'postcss';

const source = process.argv[2] ?? 'apps/web/src';
/** The root's states, which any sheet may ask about, and CodeMirror's own classes. */
const UNOWNED = /^(big-screen|in-match|cm-.*)$/;

const files = readdirSync(source, { recursive: true, encoding: 'utf8' }).sort();
const read = (file: string): string => readFileSync(join(source, file), 'utf8');

const sheetsOf = new Map<string, Set<string>>();
for (const sheet of files.filter((file) => file.endsWith('.css'))) {
  postcss.parse(read(sheet)).walkRules(({ selector }) => {
    for (const [, name = ''] of selector.matchAll(/\.([a-z][\w-]*)/gi)) {
      if (!UNOWNED.test(name)) sheetsOf.set(name, (sheetsOf.get(name) ?? new Set<string>()).add(sheet));
    }
  });
}

const code = files.filter((file) => /(?<!\.test)\.tsx?$/.test(file)).map(read);
/** The words of every string but an import's. One that ends in `-$` begins a template, as in `karel-${kind}`. */
const words = code
  .flatMap((text) => text.replace(/^import .*/gm, '').match(/"[^"\n]*"|'[^'\n]*'|`[^`]*`/g) ?? [])
  .flatMap((text) => text.match(/[\w-]+-\$|[\w-]+/g) ?? []);
const isUsed = (name: string): boolean =>
  words.includes(name) ||
  words.some(
    (word) => word.endsWith('-$') && name.startsWith(word.slice(0, -1)) && words.includes(name.slice(word.length - 1)),
  );

for (const [name, sheets] of sheetsOf) {
  const where = [...sheets].join(' and ');
  if (sheets.size > 1) console.error(`.${name} is styled in ${where}. Have its owner offer a variable.`);
  else if (!isUsed(name)) console.error(`.${name} is styled in ${where}, and never used.`);
  else continue;
  process.exitCode = 1;
}
