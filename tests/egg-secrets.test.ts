import { expect, test } from 'vitest';
import { SAMPLE } from '../packages/core/src/games/eggs/testing/sample-board.ts';
import { CELLS, inLobby, inMatch, startMatch, throwEverywhere } from './support/party.ts';

/** The same as far as row 5. The clue at 12,8 is 2 on one board, and 1 on the other. */
const BOARDS = [SAMPLE, [...SAMPLE.slice(0, 6), ...SAMPLE.slice(6).reverse()]];
const ROUTES = ['matches', 'results.csv', 'matches/1/race', 'matches/1/replays/1', 'matches/1/replays/2'];

/**
 * Plays the same steps in two rooms that differ in a secret of Ana's. After each step, says whether anything differs in all
 * that she has been told, and in all that Beto, a spectator, a watcher and the routes have, before and after a restart.
 */
async function whoCanTell(plan, ...steps) {
  async function play(twin) {
    const party = await inLobby({ board: BOARDS[twin], ...plan, options: { rounds: 2, ...plan.options } });
    const { server, clock, room, players } = party;
    const { watchKey } = players[0].state;
    let everyone = [...players, await server.join({ room, watch: true }), await server.join({ room: watchKey })];
    await players[0].until(({ spectators }) => spectators === 2);
    await startMatch(party);
    const told = everyone.map(() => []);
    const look = async () => {
      await clock.advance(1000);
      for (const [index, one] of everyone.entries()) told[index].push(await one.sync(), one.heard.splice(0));
    };
    const text = (seen) => JSON.stringify(seen).replaceAll(room, 'CODE').replaceAll(watchKey, 'KEY');
    const sights = [];
    for (const step of steps) {
      told[0].push(await step(everyone[0], everyone[1], twin));
      await look();
      await server.stop();
      await server.start();
      const earlier = everyone;
      everyone = [];
      for (const { auth } of earlier) everyone.push(await server.join(auth));
      await look();
      const pages = await Promise.all(
        ROUTES.map(async (path) => (await server.get(`/api/rooms/${room}/${path}`)).text()),
      );
      sights.push({ ana: text(told[0]), others: text([told.slice(1), pages]) });
    }
    return sights;
  }
  const [one, other] = [await play(0), await play(1)];
  return one.map((sight, step) => ['ana', 'others'].filter((who) => sight[who] !== other[step][who]).join(' and '));
}

const end = (ana) => ana.send('end');

test.each(['classic', 'clues', 'party'])(
  'in %s, nobody can tell unhit cells apart until the round ends',
  async (mode) => {
    // No run of misses is long enough to draw a special egg.
    const cells = mode === 'party' ? CELLS.slice(0, 3) : CELLS.slice(0, 50);
    const search = async (ana, beto) => {
      const answers = [];
      for (const { row, column } of cells) answers.push(await [ana, beto][column % 2].throwAt(row, column));
      return answers;
    };

    expect(await whoCanTell({ options: { mode } }, search, end)).toEqual(['', 'ana and others']);
  },
);

test.each(['clues', 'party'])(
  'in %s, a clue is its thrower’s alone until they have landed two more eggs',
  async (mode) => {
    const eggs = [(ana) => ana.throwAt(12, 8), (ana) => ana.throwAt(0, 0), (ana) => ana.throwAt(1, 2)];

    expect(await whoCanTell({ options: { mode } }, ...eggs)).toEqual(['ana', 'ana', 'ana and others']);
  },
);

test('what a Spy saw stays its thrower’s after its clue is public', async () => {
  // One Trupalla touches 8,7 on both boards, from another side on each.
  const rig = (saved) => Object.assign(saved.kept.pockets, { p1: 'spy' });
  const spy = async (ana) => [
    await ana.throwAt(8, 7, { egg: 'spy' }),
    await ana.throwAt(0, 0),
    await ana.throwAt(1, 2),
  ];
  const hasClue = async (_ana, beto) => {
    expect((await beto.sync()).view.clues).toContainEqual([8, 7, 1]);
  };

  expect(await whoCanTell({ options: { mode: 'party' }, rig }, spy, hasClue)).toEqual(['ana', 'ana']);
});

test('in Puzzle, others learn neither the plaza nor where an egg went, even once its thrower has finished', async () => {
  const miss = (ana, _beto, twin) => ana.throwAt(6, 4 + twin);
  const spendTheRest = async (ana, _beto, twin) => {
    while ((await ana.throwAt(6, 4 + twin)).ok);
    expect((await ana.sync()).view).toMatchObject({ eggsLeft: 0, survivors: [] });
  };

  const tellers = await whoCanTell({ options: { mode: 'puzzle' } }, miss, spendTheRest, end);
  expect(tellers).toEqual(['ana', 'ana', 'ana and others']);
});

test('in Hide and seek, a parked vehicle is a secret, and so is a pick until its volley lands', async () => {
  const parkAt = (row) => ({
    vehicles: [
      { kind: 'K', row, column: 0 },
      { kind: 'C', row, column: 2 },
    ],
  });
  const park = async (ana, beto, twin) => [await ana.play('park', parkAt(twin)), await beto.play('park', parkAt(9))];
  const aim = (ana, _beto, twin) => ana.play('aim', { cells: [{ row: 6, column: 8 + twin }] });
  const land = (_ana, beto) => beto.play('aim', { cells: [] });

  expect(await whoCanTell({ options: { mode: 'hide' } }, park, aim, land)).toEqual(['ana', 'ana', 'ana and others']);
});

test('a round in play has no replay, though the one before it does', async () => {
  const { server, room, players } = await inMatch({ options: { rounds: 2 } });
  await throwEverywhere(players[0]);
  await players[0].send('next');
  const statusOf = async (board) => (await server.get(`/api/rooms/${room}/matches/1/replays/${board}`)).status;

  expect([await statusOf(1), await statusOf(2)]).toEqual([200, 404]);
});
