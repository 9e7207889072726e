import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { Program } from '../../apps/server/src/programs/program.ts';
import { endOf } from '../support/program.ts';
import { arena, isRunning, oscurilandia, PUZZLE, saved } from './support/command.ts';

const THROW = `'{"type":"throw","row":0,"column":0}'`;
const OFF_BOARD = `'{"type":"throw","row":20,"column":0}'`;

test.each([
  ['crashes', 'read line; echo broken >&2; exit 3', /error:\n {2}broken\nCause: it crashed, with exit code 3/],
  ['prints nonsense', 'read line; echo hello; read line', /not JSON: hello/],
  ['prints no move', `read line; echo '{"type":"dance"}'; read line`, /no move of eggs/],
  ['floods', `yes ${THROW}`, /flooded|more than one line/],
  ['is always refused', `while read line; do echo ${OFF_BOARD}; done`, /20 moves in a row refused/],
  ['only waits', 'while read line; do echo null; done', /answered null 20 times/],
  ['does not exist', 'no-such-program', /not found/],
])('a program that %s forfeits, and is told why', async (_, command, cause) => {
  const { bots, stderr } = await arena(...PUZZLE, '--matches', '2', command, 'easy');

  expect(bots).toMatchObject([
    { forfeits: 2, winShare: 0 },
    { forfeits: 0, winShare: 1 },
  ]);
  expect(stderr).toMatch(cause);
  expect(stderr).toContain('{"game":"eggs","you":"p1"');
});

test('a crash costs only that match', async () => {
  const command = `while read line; do case "$line" in *'"match":2,'*) exit 1;; esac; echo ${THROW}; done`;
  const { bots } = await arena(...PUZZLE, '--matches', '24', command, 'easy');

  expect(bots[0]).toMatchObject({ matches: 24, forfeits: 1 });
});

test.each([
  ['hung', 'sleep 60'],
  ['unflushed', 'cat > /dev/null; echo null'],
  ['unanswered', 'cat > /dev/null'],
  ['unfinished', 'read line; printf null; sleep 60'],
])('a silence is found to be %s', async (kind, afterOneAnswer) => {
  const program = new Program(`read line; echo null; ${afterOneAnswer}`, { timeoutMs: 300, debug: false });
  await program.ask('first');

  await expect(program.ask('second').catch(({ fault }) => fault)).resolves.toHaveProperty('kind', kind);
});

test.for([
  ['Ctrl+C', (child) => process.kill(-child.pid, 'SIGINT')],
  ['kill -9', (child) => child.kill('SIGKILL')],
])('after %s, neither a program nor its child is left', async ([, stop], scope) => {
  const file = saved(scope, 'pids', '');
  const stubborn = `trap '' INT TERM HUP; sleep 60 & echo $$ $! >> ${file}; wait`;
  const child = oscurilandia('arena', '--jobs', '1', '--timeout', '50', stubborn, 'easy');
  const pids = () => readFileSync(file, 'utf8').match(/\d+/g)?.map(Number) ?? [];
  await vi.waitFor(() => expect(pids().filter(isRunning)).toHaveLength(2), 40_000);

  stop(child);
  await endOf(child);
  await vi.waitFor(() => expect(pids().filter(isRunning)).toEqual([]), 10_000);
});
