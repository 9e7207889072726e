import { expect, test } from 'vitest';
import { inMatch } from './support/party.ts';
import { endOf, startProgram } from './support/program.ts';

test('the example bot clears a board from an invite link, and says why a wrong link fails', async () => {
  const { server, room, players } = await inMatch({
    people: 1,
    settings: { publicUrl: 'https://eggs.example/games/' },
  });
  const run = (code) => endOf(startProgram('examples/egg-bot.ts', [`${server.url}/games/r/${code}`]));
  const [played, lost] = await Promise.all([run(room), run('CCCCC')]);

  expect(played).toEqual({ status: 0, stdout: expect.stringMatching(/\nFinal score: 122\n$/), stderr: '' });
  expect((await players[0].sync()).players[1]).toMatchObject({ name: 'Example bot', score: 122, rank: 1 });
  expect(lost).toEqual({ status: 1, stdout: '', stderr: 'Could not join: room-not-found\n' });
});
