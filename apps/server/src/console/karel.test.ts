import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough, Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { afterAll, describe, expect, test } from 'vitest';
import { karelCommand } from './karel.ts';

const folder = mkdtempSync(join(tmpdir(), 'karel-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

async function karel(args, ...typed) {
  const output = new PassThrough();
  const printed = text(output);
  await karelCommand(Readable.from([typed.join('\n')]), output)
    .exitOverride()
    .configureOutput({ writeErr: () => {} })
    .parseAsync(args, { from: 'user' });
  output.end();
  return printed;
}

describe('at the prompt', () => {
  test('the map comes before each prompt, and the robot moves on after a win', async () => {
    const printed = await karel([], '1', 'move(4)', 'pickRock()', 'move()', 'Q', 'q');
    expect(printed).toContain('► . . . . ●\n. . . . . .\nBag: 0. Rocks left: 1.\n> ');
    expect(printed).toContain('. . . . ► ●\n. . . . . .\nBag: 0. Rocks left: 1.\n> ');
    expect(printed).toContain('. . . . . ►\n. . . . . .\nBag: 1. Rocks left: 0.\nYou won!\n> ');
  });

  test('Q leaves a stage for the menu, and the menu for good', async () => {
    const printed = await karel([], '0', 'q', ' Corner \r', 'Ｑ', 'Q', '3');
    expect(printed.match(/Stage \(Q to quit\)/g)).toHaveLength(3);
    expect(printed).toContain('► . ■ ■ ■ ■');
    expect(printed).not.toContain('⊙');
  });

  test('an unknown stage or command is refused by name', async () => {
    const printed = await karel([], '99', '1', 'move(); trunLeft()', 'HELP');
    expect(printed.match(/Commands: move/g)).toHaveLength(2);
    expect(printed).toContain('There is no stage "99"');
    expect(printed).toContain('Line 1, column 9: “trunLeft” is not known. Did you mean “turnLeft”?');
    expect(printed).not.toContain('. ► .');
  });

  test('a trapped robot needs a reset, which keeps the functions', async () => {
    const args = ['--map', file('trap.txt', '> O o')];
    const printed = await karel(args, 'go() { move() }', 'go()', 'turnLeft()', 'RESET', 'go()');
    expect(printed).toContain('You lost.\nThe robot is trapped at (0,1).\n> The robot cannot leave the trap.');
    expect(printed.match(/fell into a trap/g)).toHaveLength(2);
  });

  test('each failure has its own message', async () => {
    const printed = await karel(
      ['--map', file('failures.txt', '> o o O # o')],
      'move(); putRock(); pickRock(); pickRock(); putRock(); move(); pickRock(); move(); putRock()',
      'putRock(); pickRock(); move(2); turnLeft(); move()',
    );
    expect(new Set(printed.match(/Cannot .*/g)).size).toBe(8);
  });

  test('tests and information are printed', async () => {
    expect(await karel(['--stage', '2'], 'noRockInBag(); showInformation()')).toContain(
      'true\nRocks on the map: 1. In the bag: 0. Open traps: 0. Filled traps: 0. Distance to the nearest rock: 6.\n',
    );
  });
});

describe('with files', () => {
  test('a program runs on stage 1 unless told otherwise', async () => {
    expect(await karel(['--program', file('one.karel', 'move(4); pickRock()')])).toContain('You won!');
  });

  test('a map and a program as Notepad saves them', async () => {
    const map = file('map.txt', '\ufeff>..o\r\n####\r\n\r\n');
    const program = file('map.karel', '\ufeff// go\r\nMOVE(9)\r\npickrock()\r\n');
    expect(await karel(['--map', map, '--program', program])).toBe(
      'Cannot move: a rock is ahead.\n. . ► .\n■ ■ ■ ■\nBag: 1. Rocks left: 0.\nYou won!\n',
    );
  });

  test.each([
    [['--stage', 'x'], 'There is no stage "x"'],
    [['--map', join(folder, 'absent.txt')], /Cannot read .*absent\.txt/],
    [
      ['--map', file('bad.txt', '>.\n.?')],
      'bad.txt: The map has an unknown symbol, "?", at row 1, column 1 (line 2 of the file)',
    ],
    [['--program', file('bad.karel', 'move()\nmove(2')], 'bad.karel: Line 2, column 5: This “(” is never closed.'],
    [['--stage', '1', '--map', 'map.txt'], 'cannot be used with'],
  ])('bad input fails with its cause (%#)', async (args, message) => {
    await expect(karel(args)).rejects.toThrow(message);
  });
});
