// Runs the screen check in each language that is named, or else in all of them.
import { spawnSync } from 'node:child_process';
import { translatedLanguages } from '../apps/web/build/words/catalogs.ts';

const CHECK = ['node_modules/@playwright/test/cli.js', 'test', '--project=screens'];

const known = ['en', ...translatedLanguages()];
const asked = process.argv.slice(2);
const unknown = asked.find((tag) => !known.includes(tag));
if (unknown) {
  console.error(`There is no catalog for "${unknown}". The languages are ${known.join(', ')}.`);
  process.exit(2);
}

function passes(language: string): boolean {
  console.log(`\nScreens in ${language}`);
  const env = { ...process.env, SCREEN_LANGUAGE: language };
  return spawnSync(process.execPath, CHECK, { stdio: 'inherit', env }).status === 0;
}

const failed = (asked.length > 0 ? asked : known).filter((language) => !passes(language));
if (failed.length > 0) {
  console.error(`The screen check failed in ${failed.join(', ')}.`);
  process.exitCode = 1;
}
