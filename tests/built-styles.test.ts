import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const ASSETS = new URL('../dist/web/assets/', import.meta.url);

test('whatever the built page clips is hidden in a browser that cannot clip', () => {
  const sheets = readdirSync(ASSETS).filter((name) => name.endsWith('.css'));
  const css = sheets.map((name) => readFileSync(new URL(name, ASSETS), 'utf8')).join('');
  const clipped = css.match(/[{;]overflow(-[xy])?:clip/g);

  expect(clipped.length).toBeGreaterThan(0);
  expect(css.match(/@supports not \(overflow:clip\)\{[^}]+:hidden\}/g)).toHaveLength(clipped.length);
});
