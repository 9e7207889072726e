import { allCells, neighbours } from '@oscurilandia/core';
import { BOARD, formatMove } from '@oscurilandia/core/games/simplewars';
import { expect, test } from 'vitest';
import { playSimplewars, simplewarsCommand } from './simplewars.ts';
import { transcript } from './testing/transcript.ts';

// Seed 1 deals the person f9, o0 and b5, and the computer h3, i5 and n8.
const play = (typed, settings = {}) =>
  transcript(typed, (terminal) => playSimplewars(terminal, { level: 'normal', seed: '1', ...settings }));

test.each(['2', 'z', ' ZOMBIES ', 'ghosts\n2'])('typing %j picks the zombies and shows the board', async (typed) => {
  const printed = await play(`${typed}\n`);
  expect(printed).toContain('   a   b   c   d   e   f   g   h   i   j   k   l   m   n   o\n');
  expect(printed).toContain('5  .  🧟3  .   .   .   .   .   .  💂3  .   .   .   .   .   .\n');
  expect(printed).toContain('🧟 You, 9 hp: f9 o0 b5\n💂 The computer, 9 hp: h3 i5 n8\n');
});

test('a move is answered by the computer, with its hits', async () => {
  const printed = await play('1\nb5f5\n');
  expect(printed).toMatch(/You played b5f5\.\nThe computer played \w{4}, f5 is hit \(2 left\)\.\n/);
  expect(printed).toContain('💂 You, 8 hp: f9 o0 f5\n');
});

test('letter case, spaces, line ends and blank lines make no difference', async () => {
  const messy = await play('Soldiers\r\n\r\n B5 F5 \r\nRESIGN');
  expect(messy.replace('Your move: Your move: ', 'Your move: ')).toBe(await play('soldiers\nb5f5\nresign\n'));
  expect(messy).toContain('You lose: by resignation.');
});

test.each([
  ['hello', 'That is not a move'],
  ['o0p0', 'off the board'],
  ['a0a1', 'no piece on the first cell'],
  ['h3h4', "That piece is the computer's"],
  ['b5g5', 'more than 4 steps'],
  ['help', 'Whoever cannot move loses'],
])('%s is explained, and costs no turn', async (typed, reason) => {
  const [, answer, next] = (await play(`${typed}\nb5b4\n`, { side: 'soldiers' })).split('Your move: ');
  expect(answer).toContain(reason);
  expect(next).toContain('You played b5b4.');
});

test('a match is played to its end, and the rest of the input is left unread', async () => {
  // Every single step on the board, so that some are legal wherever the pieces stand.
  const steps = allCells(BOARD).flatMap((from) => neighbours(BOARD, from).map((to) => `${formatMove({ from, to })}\n`));
  const printed = await play(steps.join('').repeat(20), { side: 'soldiers' });
  expect(printed).toContain('💂 You, 0 hp: no pieces');
  expect(printed).toMatch(/You lose: the last piece has fallen\.\n$/);
});

test.each(['', 'quit\n', '1\n', '1\nquit\nb5b4\n'])('%j stops without a move or a result', async (typed) => {
  expect(await play(typed)).not.toMatch(/played|You (win|lose)/);
});

test('flags take any letter case, and a wrong one names the choices', () => {
  const command = () =>
    simplewarsCommand()
      .exitOverride()
      .configureOutput({ writeErr: () => {} });
  const parsed = command();
  parsed.parseOptions(['--side', 'Zombies', '--level', 'HARD']);
  expect(parsed.opts()).toEqual({ side: 'zombies', level: 'hard' });
  expect(() => command().parseOptions(['--level', 'expert'])).toThrow('Allowed choices are easy, normal, hard.');
});
