import { soloOfBot } from '@oscurilandia/core/games/eggs';
import { signal } from '@preact/signals';
import { base64urlnopad } from '@scure/base';
import fc from 'fast-check';
import { deflate } from 'pako';
import { describe, expect, test, vi } from 'vitest';
import { dayAfter } from '../../shell/days.ts';
import { scoreOf } from '../attempts.ts';
import { carryPath, readCarryLink } from './carry-link.ts';
import { merged } from './luggage.ts';
import { qrLoad } from './qr-load.ts';

// There is no browser here to remember anything.
vi.mock('../../browser/remembered.ts', () => ({ remembered: (_, initial) => signal(initial) }));

const TODAY = '2027-03-05';

function played(seed, level = 'easy') {
  const solo = soloOfBot(seed, level);
  const eggs = solo.recording.eggs.map(([, row, column]) => row * 15 + column);
  return { seed, isDaily: true, eggs, score: scoreOf(solo) };
}

function rivalAt(name, seed) {
  const { eggs, score } = played(seed, 'normal');
  return { name, seed, points: score.points, accuracy: score.accuracy, eggs };
}

const phone = {
  name: 'Ana',
  figure: { skin: 1, hair: 2, hairColour: 3, hat: 1 },
  attempts: [
    { seed: 'año nuevo', isDaily: false, eggs: [3, 4] },
    played(TODAY),
    { seed: '2025-12-31', isDaily: true, score: { ...played('2025-12-31').score, accuracy: undefined } },
  ],
  rivals: [rivalAt('Beto', TODAY)],
  march: { stars: { 1: 3, 2: 1 }, endless: {} },
  lessons: ['puzzle'],
  course: { 0: 4, 1: 9 },
  drafts: { 1: 'move();' },
  maps: [{ id: 'a', name: 'Maze', text: '. .' }],
};
const laptop = {
  name: null,
  figure: null,
  attempts: [played('2027-03-04')],
  rivals: [rivalAt('Caro', TODAY)],
  march: { stars: { 2: 2, 3: 1 }, endless: { 1: 5 } },
  lessons: ['clues'],
  course: { 1: 7 },
  drafts: { 1: 'turnLeft();' },
  maps: [{ id: 'a', name: 'Maze', text: '. . .' }],
};
const hashOf = (luggage) => carryPath(luggage).slice('carry'.length);
const hash = hashOf(phone);

describe('the link', () => {
  test('carries everything', () => {
    expect(readCarryLink(hash)).toEqual(phone);
  });

  test('of format 1 opens in every release', () => {
    expect(
      readCarryLink(
        '#1.eNpFkUuO2zAMhq8y4KoF_gxE6u2u2q57AkELY-LpBOPYgR9BkSCH6hl6sYJxM11IoijyJ_npSkN77Kihr0NLoNfDz3XqqLnS_H4YqGHQW3uYqJHN-D724zpRY_W6UMM30LGdXt7uKUs7zWrwPUC2527Y992s_tsNpOY4zNQUOq2XS99RBb2M6zTfqxpqHDQ_30D7qX1dHoJ0HM_dp89f6F7xpApXOuypIe373xA_2ktHoKX7tVBDz0_PdKugdlm640mVSqH2z-_xaVi780hwkrBzkivKa9vPHZZp3baKUixcReFswTaBQwLHhGjBKYJjhhh1RXAQiIngLGBnISaDva4IFvUJmAUOLJoZkPUxgF1AtkgZyYNzRBREhrBqGMQAzgnRQ1gVLMQjRySHxMgJNoI5gINHyGDjwZwQElysGNa-ryh6ICakVFEMDMyHMz5iDARyP7eZDSJCraDpcG77jdu3bhmpopAYiTtjd8brtbBLYC9wjJiRBCFqa4mRrLbCOSOwDhEDXIBlWIHzsAbBwFpYB9HWkxINEM4Q-U9UhCFiPmhvdD3SAxc7B2F42ABv4DKsB5sAVgXhDYz-Qw7gpHy5VpSsRJKv9fYXjATBXw.0',
      ),
    ).toMatchObject({
      name: 'Ana',
      attempts: [{ seed: 'año nuevo', eggs: [3, 4] }, { seed: TODAY, score: { points: 78 } }, { seed: '2025-12-31' }],
      rivals: [{ name: 'Beto' }],
      march: phone.march,
      drafts: phone.drafts,
    });
  });

  test('gives points by replaying eggs, whatever it claims', () => {
    const boast = { ...phone, rivals: [{ ...phone.rivals[0], points: 1 }] };
    expect(readCarryLink(hashOf(boast)).rivals).toEqual(phone.rivals);
  });

  test('cut or altered, says so or is whole', () => {
    fc.assert(
      fc.property(fc.nat(hash.length - 3), fc.string({ maxLength: 2 }), (at, signs) => {
        expect(readCarryLink(hash.slice(0, at))).toBe('damaged');
        expect(['damaged', 'newer', phone]).toContainEqual(
          readCarryLink(hash.slice(0, at) + signs + hash.slice(at + 1)),
        );
      }),
    );
  });

  test('padded, or broken across the lines of a mail, is whole', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), fc.nat(hash.length), (after, at) => {
        expect(readCarryLink(`${hash.slice(0, at)}%0D%0A%20${hash.slice(at)}${after}`)).toEqual(phone);
      }),
    );
  });

  test('oversized, packed or not, is refused', () => {
    const packed = (text) => `#1.${base64urlnopad.encode(deflate(text))}.0`;
    fc.assert(
      fc.property(fc.integer({ min: 3_000_001, max: 6_000_000 }), (length) => {
        expect([hash + 'A'.repeat(length), packed(' '.repeat(length))].map(readCarryLink)).toEqual([
          'too-long',
          'too-long',
        ]);
      }),
      { numRuns: 3 },
    );
    fc.assert(fc.property(fc.json(), (json) => readCarryLink(packed(json)) === 'damaged'));
  });

  test('from a later release asks for a reload', () => {
    expect(readCarryLink(hash.replace('#1', '#2'))).toBe('newer');
  });
});

test('merging keeps what either had, and merging again changes nothing', () => {
  const both = merged(laptop, phone);
  expect(both).toEqual({
    ...phone,
    attempts: [...laptop.attempts, ...phone.attempts],
    rivals: [...laptop.rivals, ...phone.rivals],
    march: { stars: { 1: 3, 2: 2, 3: 1 }, endless: { 1: 5 } },
    lessons: ['clues', 'puzzle'],
    course: { 0: 4, 1: 7 },
    drafts: { 1: 'turnLeft();\n\n// move();' },
    maps: [laptop.maps[0], { ...phone.maps[0], id: expect.stringMatching(/^\d+$/) }],
  });
  expect([merged(both, phone), merged(both, both)]).toEqual([both, both]);
});

test('a QR code holds everything while it can, and a year’s streak without its replays', () => {
  const loadOf = (luggage) => qrLoad(luggage, TODAY, (path) => `https://eggs.example/${path}`);
  expect(loadOf(phone).leftOut).toEqual([]);

  const games = Array.from({ length: 12 }, (_, day) => played(dayAfter(TODAY, -day)));
  const picks = fc.sample(fc.constantFrom(...games), 365);
  const { link, leftOut } = loadOf({
    ...phone,
    attempts: picks.map((game, day) => ({ ...game, seed: dayAfter(TODAY, -day) })),
  });
  const { attempts, ...rest } = readCarryLink(new URL(link).hash);
  expect(leftOut).toEqual(['replays']);
  expect(attempts.map(({ score }) => score)).toEqual(picks.map(({ score }) => score));
  expect(rest).toMatchObject({ march: phone.march, drafts: phone.drafts, rivals: [{ name: 'Beto' }] });
});
