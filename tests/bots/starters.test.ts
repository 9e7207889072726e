import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findJava, findPython } from '../../scripts/programs.ts';
import { requireProgram } from '../support/program.ts';
import { arena, PUZZLE, ROOT, saved } from './support/command.ts';

const read = (file) => readFileSync(ROOT + file, 'utf8');

test.for([
  ['bot.py', findPython()],
  ['bot.mjs', process.execPath],
  ['Bot.java', findJava()],
])('the starter %s is short, and scores', async ([name, path], scope) => {
  const file = `examples/starters/${name}`;
  const command = `"${requireProgram(scope, `The language of ${name}`, path)}" ${file}`;
  const { bots, stderr } = await arena(...PUZZLE, '--matches', '2', '--timeout', '30', command, 'easy');

  expect(bots[0].forfeits, stderr).toBe(0);
  expect(bots[0].meanScore).toBeGreaterThan(0);
  expect(read(file).split('\n').length).toBeLessThan(60);
});

test('the tutorial’s bot beats Normal', async (scope) => {
  const [rate, ...additions] = [...read('docs/bots/tutorial.md').matchAll(/```python\n(.*?)```/gs)].map(
    ([, code]) => code,
  );
  const finished = rate.replace('    return odds', `${additions.join('')}$&`);
  const source = read('examples/starters/bot.py').replace(/def rate.*?\n\n\n/s, `${finished}\n\n`);
  const command = `"${requireProgram(scope, 'Python', findPython())}" ${saved(scope, 'bot.py', source)}`;
  const { bots } = await arena(...PUZZLE, '--matches', '16', '--jobs', '2', '--timeout', '30', command, 'normal');

  expect(bots[0].forfeits).toBe(0);
  expect(bots[0].winShare).toBeGreaterThan(0.5);
});
