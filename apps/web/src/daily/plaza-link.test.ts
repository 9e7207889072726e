import { soloOfBot, tidySeed } from '@oscurilandia/core/games/eggs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plazaPath } from '../games/eggs/modes/puzzle/plaza-path.ts';
import { readPlazaLink, resultPath } from './plaza-link.ts';

const DAY = '2027-03-05';
const solo = soloOfBot(DAY, 'easy');
const eggs = solo.recording.eggs.map(([, row, column]) => row * 15 + column);
const link = resultPath(DAY, 'Ana', eggs);
const { rival } = read(link);

/** As an address bar hands it over. */
function read(path) {
  const { pathname, hash } = new URL(path, 'http://game.test/');
  return readPlazaLink(pathname.split('/')[2] ?? '', hash);
}

test('a link holds eggs, and its score comes from replaying them', () => {
  expect(rival).toEqual({ name: 'Ana', seed: DAY, points: solo.points, accuracy: expect.any(Number), eggs });
  expect(link.split('#')[0]).toBe(`p/${DAY}`);
});

test('a link that has been shared opens in every release', () => {
  const shared =
    'p/2026-12-29#vs-QW5h.wLO5q3fHybqqMK6hiHWchDEhID8vTSI-Zt6XRpEPbleQiVuYh4BLRxk8TCldJkoJSScLGFNEYQ.906216';
  expect(read(shared).rival).toMatchObject({ name: 'Ana', seed: '2026-12-29', points: 116 });
  expect(['p/2026-12-25', 'p/a%C3%B1o%20nuevo', 'p/%20%2e%2e', 'p/c%2B%2B%21'].map(read)).toEqual(
    ['2026-12-25', 'año nuevo', '..', 'c++!'].map((seed) => ({ seed })),
  );
});

test('any seed comes back from its link', () => {
  const seeds = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 12 }).map(tidySeed);
  fc.assert(
    fc.property(seeds, (seed) => {
      fc.pre(seed !== '' && seed.length <= 64 && !seed.includes('\uFFFD'));
      expect(read(plazaPath(seed)).seed).toBe(seed);
    }),
  );
});

test('cut anywhere past its year, it opens the plaza or says what is wrong, and never shows a result', () => {
  for (let length = 'p/2027-'.length; length < link.length; length++) {
    const isPlazaAlone = [`p/${DAY}`, `p/${DAY}#`].includes(link.slice(0, length));
    const fault = length < `p/${DAY}`.length ? 'cut-date' : 'damaged-result';
    expect(read(link.slice(0, length))).toEqual(isPlazaAlone ? { seed: DAY } : { seed: expect.any(String), fault });
  }
});

test('whatever is added after it changes nothing', () => {
  const padding = fc.oneof(fc.constantFrom('.', ')', '!!', '?fbclid=1', '/', '7'), fc.string({ unit: 'binary' }));
  fc.assert(
    fc.property(padding, (after) => void expect(read(link + after)).toEqual({ seed: DAY, rival })),
    { numRuns: 20 },
  );
  expect(read(link.replace('#', '%23'))).toEqual({ seed: DAY, rival });
  expect(read(link.replace('#', '/?lang=es&utm_source=chat#'))).toEqual({ seed: DAY, rival });
  expect(read(`p/${DAY}).`)).toEqual({ seed: DAY });
});

test('altered anywhere in its result, it opens the plaza and says so', () => {
  const places = fc.integer({ min: link.indexOf('#vs-') + 2, max: link.length - 1 });
  fc.assert(
    fc.property(places, fc.string({ maxLength: 1 }), (at, sign) => {
      fc.pre(sign !== link[at]);
      expect(read(link.slice(0, at) + sign + link.slice(at + 1))).toEqual({ seed: DAY, fault: 'damaged-result' });
    }),
  );
  for (const altered of [link.toLowerCase(), link.replace(DAY, '2027-03-06')])
    expect(read(altered).fault).toBe('damaged-result');
});

test('oversized, it is refused', () => {
  const filler = fc.tuple(fc.constantFrom('A', '%', '%F0', '-'), fc.integer({ min: 200, max: 1_000_000 }));
  fc.assert(
    fc.property(filler, ([sign, times]) => {
      expect(readPlazaLink(sign.repeat(times), '')).toEqual({ fault: 'no-seed' });
      expect(readPlazaLink(DAY, `#vs-${sign.repeat(times)}`)).toEqual({ seed: DAY, fault: 'damaged-result' });
    }),
    { numRuns: 20 },
  );
});

test.each([
  ['a name that is too long', 'n'.repeat(25), eggs],
  ['a name that cannot be seen', '\u200b ', eggs],
  ['an unfinished game', 'Ana', eggs.slice(0, -1)],
  ['eggs after the end', 'Ana', [...eggs, 0]],
  ['an egg off the plaza', 'Ana', [255, ...eggs]],
])('a well-formed link with %s gives no rival', (_, name, thrown) => {
  expect(read(resultPath(DAY, name, thrown))).toEqual({ seed: DAY, fault: 'damaged-result' });
});

test('a name is cleaned as a room would clean it', () => {
  expect(read(resultPath(DAY, ' <b>Año\u202e\n🥚 ', eggs)).rival.name).toBe('<b>Año 🥚');
});
