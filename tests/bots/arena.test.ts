import { once } from 'node:events';
import { catalog } from '@oscurilandia/core/catalog';
import { describe, expect, test } from 'vitest';
import { readContest } from '../../apps/server/src/arena/contest.ts';
import { leagueOf, marginOf } from '../../apps/server/src/arena/league.ts';
import { leagueTable } from '../../apps/server/src/arena/league-table.ts';
import { schedule, seatingOf } from '../../apps/server/src/arena/schedule.ts';
import { playSeries } from '../../apps/server/src/arena/series.ts';
import { Program } from '../support/program.ts';
import { BUILT_SERVER } from '../support/server-process.ts';
import { arena, JS_STARTER, PUZZLE, ROOT, saved } from './support/command.ts';

const contestOf = (names, { options = {}, ...flags } = {}) =>
  readContest(names, { game: 'eggs', timeout: 20, seed: '7', options: JSON.stringify(options), ...flags }, catalog);

async function played(names, flags) {
  const { contest, series } = contestOf(names, flags);
  const game = catalog.find(({ id }) => id === contest.game);
  const outcomes = [];
  for (const one of series)
    for await (const outcome of playSeries(game, contest, one, new Map())) outcomes.push(outcome);
  return { contest, outcomes, league: leagueOf(contest.bots, outcomes) };
}

test.each([
  ['eggs', { mode: 'classic', rounds: 1 }],
  ['eggs', { mode: 'clues', place: 'tour', rounds: 2 }],
  ['eggs', { mode: 'party', rounds: 1 }],
  ['eggs', { mode: 'hide', rounds: 1 }],
  ['eggs', { mode: 'puzzle' }],
  ['simplewars', {}],
  ['tactics', { size: 7, maxRounds: 5 }],
  ['karel', {}],
])('built-in bots play %s with %j to the end, and each match has a replay', async (game, options) => {
  const { outcomes, league } = await played(['normal', 'easy'], { game, options, matches: 2, watch: true });

  expect(league[0].winShare + league[1].winShare).toBe(1);
  expect(league[0].meanScore).toBeGreaterThan(0);
  for (const { records } of outcomes) expect(records.map(({ kind }) => kind)).toContain('replay');
});

test.each([
  [{ mode: 'classic', rounds: 1 }],
  [{ mode: 'clues', place: 'tour', rounds: 2 }],
  [{ mode: 'party', rounds: 1 }],
  [{ mode: 'hide', rounds: 1 }],
])('a starter plays %j without a forfeit', async (options) => {
  const { league } = await played([`node ${ROOT}examples/starters/bot.mjs`, 'easy'], { options, matches: 2 });

  expect(league[0].forfeits).toBe(0);
  expect(league[0].meanScore).toBeGreaterThan(0);
});

test.for([
  ['simplewars', {}, "{ type: 'move', ...view.moves[0] }"],
  ['tactics', { size: 7, maxRounds: 3 }, "{ type: 'endTurn' }"],
  ['karel', { clockSeconds: 20 }, "{ type: 'reset' }"],
])('a program plays %s, asked only when it may move', async ([game, options, move], scope) => {
  const source = `require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
    const { view, answer } = JSON.parse(line);
    console.log(answer?.ok === false ? answer.error : JSON.stringify(${move}));
  });`;
  const { outcomes } = await played([`node ${saved(scope, 'bot.cjs', source)}`, 'easy'], { game, options, matches: 2 });

  expect(outcomes.map(({ answered }) => answered)).toEqual([[0], [0]]);
  expect(outcomes.flatMap(({ finishes }) => finishes.flatMap(({ fault }) => fault ?? []))).toEqual([]);
});

test('a seed repeats exactly, on any number of cores', async () => {
  const run = async (...flags) => (await arena(...PUZZLE, '--matches', '4', ...flags, JS_STARTER, 'easy')).bots;
  const [first, again, other] = await Promise.all([run(), run('--jobs', '2'), run('--seed', '8')]);

  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});

test('in a tournament, every pair meets equally often, in both seats', () => {
  const seatings = schedule(5, 2, 80, '7').flatMap((series) =>
    Array.from({ length: series.matches }, (_, index) => `${seatingOf(series, index)}`),
  );
  const pairs = [...new Set(seatings)];

  expect(pairs).toHaveLength(20);
  for (const pair of pairs) expect(seatings.filter((other) => other === pair)).toHaveLength(4);
});

test('the table says which bots cannot yet be told apart', () => {
  const { contest } = contestOf(['easy', 'normal', 'hard']);
  const row = (winShare) => ({ winShare, margin: marginOf(winShare, 100), matches: 100, meanScore: 1, forfeits: 0 });
  const table = leagueTable(contest, [row(0.05), row(0.45), row(0.5)]);

  expect(table).toContain('hard and normal cannot yet be told apart.\nnormal is better than easy.');
  expect(marginOf(0.5, 100)).toBeCloseTo(0.096, 3);
});

describe('it says what to type instead', () => {
  test.each([
    [['easy'], {}, /at least two bots/],
    [['python3', 'bot.py', 'easy'], {}, /in quotes, as in "python3 bot.py"/],
    [['easy', 'hard'], { game: 'chess' }, /Bad --game/],
    [['easy', 'hard'], { options: [] }, /not a JSON object/],
    [['easy', 'hard'], { options: { mode: 'golf' } }, /Bad --options: mode/],
    [['easy', 'hard'], { options: { mode: 'lookouts' } }, /no rivals/],
    [['easy', 'hard'], { game: 'karel', options: { stages: [1, 2] } }, /no rivals/],
    [['easy', 'hard', 'easy'], { game: 'simplewars', seats: 3 }, /2 at a time/],
  ])('for %j with %j', (names, flags, advice) => expect(() => contestOf(names, flags)).toThrow(advice));
});

test('--watch serves any match to the replay page, until Ctrl+C', async (scope) => {
  const command = [process.execPath, BUILT_SERVER, 'arena', ...PUZZLE, '--matches', '2', '--watch', 'easy', 'hard'];
  const watching = await new Program(scope, { command, ready: /Press Ctrl\+C/ }).start();
  const [page, origin, key] = /(http:\S+)\/w\/(\w+)\/replay\/1/.exec(watching.output);

  expect((await fetch(page)).status).toBe(200);
  const replay = await (await fetch(`${origin}/api/rooms/${key}/matches/2/replays/1`)).json();
  expect(replay.plazas).toHaveLength(2);
  watching.signal('SIGINT');
  expect(await once(watching.child, 'exit')).toEqual([0, null]);
});
