import { expect, test } from 'vitest';
import { inMatch } from './support/party.ts';
import { endOf, startProgram } from './support/program.ts';

const EXAMPLE = 'examples/egg-bot.ts';
const SECOND_RELEASE = 'tests/compatibility/fixtures/format-2/egg-bot.ts';
const FIRST_RELEASE = 'tests/compatibility/fixtures/format-1/egg-bot.ts';

/** Runs a bot from an invite link until the match ends, alone but for a host who throws nothing. */
async function played(bot, options = {}) {
  const settings = { publicUrl: 'https://eggs.example/games/' };
  const { server, room, players } = await inMatch({ people: 1, settings, options });
  const end = await endOf(startProgram(bot, [`${server.url}/games/r/${room}`]));

  expect(end).toEqual({ status: 0, stdout: expect.stringMatching(/\nFinal score: 122\n$/), stderr: '' });
  const state = await players[0].sync();
  expect(state.players[1]).toMatchObject({ name: 'Example bot', score: 122, rank: 1 });
  return state.view;
}

test.each([
  ['the example bot', 'classic', EXAMPLE],
  ['the first release’s example bot', 'classic', FIRST_RELEASE],
  ['the first release’s example bot', 'clues', FIRST_RELEASE],
  ['the second release’s example bot', 'clues', SECOND_RELEASE],
])('%s clears a board of %s', (_, mode, bot) => played(bot, { mode }));

test('the example bot reads clues, and wastes no egg beside a 0', async () => {
  const { splats, clues } = await played(EXAMPLE, { mode: 'clues' });
  const isZero = ([, row, column]) => clues.some((clue) => `${clue}` === `${[row, column, 0]}`);
  const touch = (one, other) => Math.abs(one[1] - other[1]) <= 1 && Math.abs(one[2] - other[2]) <= 1;

  expect(splats.filter(isZero).length).toBeGreaterThan(0);
  expect(splats.filter((egg, at) => splats.slice(0, at).some((old) => isZero(old) && touch(old, egg)))).toEqual([]);
});

test('the example bot says why a wrong link fails', async () => {
  const { server } = await inMatch({ people: 1 });
  const end = await endOf(startProgram(EXAMPLE, [`${server.url}/r/CCCCC`]));

  expect(end).toEqual({ status: 1, stdout: '', stderr: 'Could not join: room-not-found\n' });
});
