import { t } from '@lingui/core/macro';
import { effect } from '@preact/signals';
import { afterEach, expect, test } from 'vitest';
import { addCatalog, language, speak } from './catalogs.ts';

afterEach(() => speak('en'));

const lost = () => t`There is nothing at that address. This is the home page.`;

test('whatever has asked for words follows a change of language', async () => {
  const heard = new Set();
  const stop = effect(() => void heard.add(lost().slice(0, 11)));
  await speak('es');
  stop();
  expect([...heard]).toEqual(['There is no', 'No hay nada']);
});

test('the last choice wins, and a language that cannot be fetched changes nothing', async () => {
  await Promise.all([speak('es'), speak('en')]);
  expect(language.value).toBe('en');

  addCatalog({ es: () => Promise.reject(new Error('offline')) });
  await expect(speak('es')).rejects.toThrow('offline');
  expect([language.value, lost().slice(0, 5)]).toEqual(['en', 'There']);
});
