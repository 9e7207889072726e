import { expect, test } from 'vitest';
import { SAMPLE, tableroFrom } from '../../../../packages/core/src/games/eggs/testing/sample-board.ts';
import { playEggs } from './eggs.ts';
import { transcript } from './testing/transcript.ts';

const play = (typed) => transcript(typed, (terminal) => playEggs(terminal, tableroFrom(SAMPLE)));

test('the menu throws, shows, lists and prints the total on leaving', async () => {
  const printed = await play('1\n1\n13\n1\n1\n14\n1\n1\n14\n2\n3\n4\n5\n');
  expect(printed).toContain('Caguano hit! Points: 2.');
  expect(printed).toContain('Caguano disabled! Points: 9. Score: 11.');
  expect(printed).toContain('There was an egg there already. Points: 0.');
  expect(printed.replaceAll(' ', '')).toContain('1..K...T......HH');
  expect(printed.match(/(Kromi|Caguano|Trupalla) at/g)).toHaveLength(18);
  expect(printed.match(/Huevo at/g)).toHaveLength(3);
  expect(printed).toMatch(/Total score: 11\n$/);
});

test('bad input is explained and asked again', async () => {
  const printed = await play('nine\n1\n15\n-1\n1.5\n0\n0\n4\n5\n');
  expect(printed).toContain('"nine" is not a whole number from 1 to 5.');
  expect(printed.match(/from 0 to 14/g)).toHaveLength(3);
  expect(printed.match(/Huevo at/g)).toHaveLength(1);
});

test('spaces, blank lines and Windows line ends make no difference', async () => {
  expect(await play(' 1 \r\n\r\n14\r\n 14\r\n5')).toMatch(/Trupalla disabled!.*Total score: 1\n$/s);
});

test.each(['', '1\n', '1\n3\n'])('the end of input after %j is an exit', async (typed) => {
  expect(await play(typed)).toMatch(/Total score: 0\n$/);
});
