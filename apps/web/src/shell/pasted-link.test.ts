import { expect, test } from 'vitest';
import { pageLinkedIn } from './pasted-link.ts';

const site = new URL('https://game.test/eggs/');

test.each([
  ['https://game.test/eggs/r/CDF347#seat=abc23', 'r/CDF347#seat=abc23'],
  [' Your seat: <http://192.168.1.4:3000/r/CDF347#seat=abc23>.\n', 'r/CDF347#seat=abc23'],
  ['game.test/eggs/w/CDF347CDF347CDF3/replay/2?lang=es', 'w/CDF347CDF347CDF3/replay/2?lang=es'],
  ['https://game.test/eggs/w/CDF347CDF347CDF3#CDF347', 'w/CDF347CDF347CDF3#CDF347'],
  ['Oscurilandia 19/30 🥚\nhttps://game.test/eggs/p/2026-01-02#rival', 'p/2026-01-02#rival'],
  ['https://game.test/eggs/daily/', 'daily'],
  ['https://game.test/eggs/carry#abc', 'carry#abc'],
  ['https://tunnel.test/#karel?map=abc', '#karel?map=abc'],
])('%j opens its page on this site', (text, page) => {
  expect(pageLinkedIn(text, site)?.href).toBe(site.href + page);
});

test.each([
  'CDF 347',
  'CDF/347',
  'https://game.test/eggs/r/CDF347?lang=es',
  'https://other.test/news',
  'javascript://x/%0a1',
])('%j is left to be read as a code', (text) => expect(pageLinkedIn(text, site)).toBeUndefined());
