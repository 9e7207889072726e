import { expect, test } from 'vitest';
import { readRoomKey } from './room-key.ts';

test.each([
  'CDF347',
  ' cdf 347\r\n',
  'cdf-347',
  'ＣＤＦ３４７',
  'CDF%20347',
  'Código: CDF347',
  'The code is cdf 347, come!',
  'https://example.org/r/CDF347%22',
  'https://example.org/r/CDF347&utm_source=chat',
  'https://example.org/r/CDF347%',
  'https://example.org/r/CDF347',
  'example.org/games/eggs/R/cdf347/?from=chat#top',
  'Join us (https://example.org/r/CDF347).',
  'https://example.org/w/eggs/r/CDF347',
])('%j is the code CDF347', (typed) => {
  expect(readRoomKey(typed)).toBe('CDF347');
});
