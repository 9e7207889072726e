import { describe, expect, test } from 'vitest';
import { CELLS, column, inMatch, pointsOf } from './support/party.ts';

/** An egg may wait this long past its flight for others to land with it. */
const COMPANY_MS = 50;

test('simultaneous throws pay each cell once', async () => {
  const { players } = await inMatch({ people: 4 });
  const answers = await Promise.all(CELLS.flatMap(({ row, column }) => players.map((p) => p.throwAt(row, column))));

  expect(pointsOf(answers)).toBe(122);
  expect(answers.filter(({ points }) => points > 0)).toHaveLength(29);
  const state = await players[3].sync();
  expect(state.phase).toBe('finished');
  expect(column(state, 'score')).toEqual(
    players.map((_, seat) => pointsOf(answers.filter((_, at) => at % 4 === seat))),
  );
});

test('an id that is repeated while its egg is in the air counts once', async () => {
  const { clock, players } = await inMatch({ options: { flightMs: 400 } });
  const [ana] = players;
  const answers = Promise.all([1, 2, 3].map(() => ana.throwAt(1, 2, { id: 'again' })));
  await ana.sync();
  await clock.advance(400 + COMPANY_MS);

  expect(await answers).toEqual(Array(3).fill({ ok: true, points: 3 }));
  expect((await ana.sync()).view.tallies[ana.id].thrown).toBe(1);
});

test('a restart loses nothing, and an id repeated after it counts once', async () => {
  const { server, clock, players } = await inMatch();
  const [ana] = players;
  const throwAll = (player) =>
    Promise.all(CELLS.slice(0, 60).map(({ row, column }) => player.throwAt(row, column, { id: `${row},${column}` })));
  const answers = await throwAll(ana);
  const before = await ana.sync();

  await server.stop();
  clock.jump(600_000);
  await server.start();
  const back = await server.join(ana.auth);

  expect(await throwAll(back)).toEqual(answers);
  const after = await back.sync();
  expect(after).toMatchObject({ you: before.you, host: before.host, view: before.view, now: before.now });
  expect(after.players).toEqual([before.players[0], { ...before.players[1], connected: false, playsNext: false }]);
});

describe('pace', () => {
  test('after a miss, the next egg may land one reload later, less 100 ms of slack', async () => {
    const { clock, players } = await inMatch({ options: { reloadMs: 1500 } });
    const [ana, beto] = players;
    await ana.throwAt(6, 6);
    await clock.advance(1399);

    expect(await ana.throwAt(0, 0)).toEqual({ ok: false, error: 'reloading', detail: { readyAt: 4500 } });
    expect(await beto.throwAt(6, 6)).toEqual({ ok: true, points: 0, beatenBy: ana.id });
    await clock.advance(1);
    expect(await ana.throwAt(0, 0)).toEqual({ ok: true, points: 1 });
  });

  test('a hit reloads at once, but its follow-up cannot be thrown on a guess', async () => {
    const { clock, players } = await inMatch({ options: { reloadMs: 1500, flightMs: 400 } });
    const [ana] = players;
    async function fly(...rows) {
      const answers = Promise.all(rows.map((row) => ana.throwAt(row, 2)));
      await ana.sync();
      await clock.advance(400 + COMPANY_MS);
      return answers;
    }

    expect(await fly(1, 2)).toMatchObject([{ points: 3 }, { error: 'reloading' }]);
    expect(await fly(2)).toMatchObject([{ points: 3 }]);
  });

  /** Joins with a round trip of each of these lengths in turn. `null` is a probe that goes unanswered. */
  async function joinLagging({ server, clock, room }, roundTrips) {
    const player = server.knock({ room, name: 'Far' });
    const probes = [];
    player.socket.off('probe').on('probe', (ack) => probes.push(ack));
    await player.admitted();
    for (const roundTrip of roundTrips) {
      await player.sync();
      const ack = probes.shift();
      if (roundTrip === null) {
        while (probes.length === 0) await clock.advance(1000).then(() => player.sync());
        continue;
      }
      await clock.advance(roundTrip);
      ack();
    }
    await player.sync();
    return player;
  }

  test.each([
    { roundTrips: [0, 0, 0], held: 400 },
    { roundTrips: [200, 200, 200], held: 200 },
    { roundTrips: [900, 100, 250], held: 300 },
    { roundTrips: [900, 900, 900], held: 100 },
    { roundTrips: [], held: 400 },
    { roundTrips: [null, 200], held: 200 },
  ])('with round trips of $roundTrips ms, a 400 ms egg is held for $held', async ({ roundTrips, held }) => {
    const party = await inMatch({ people: 1, options: { flightMs: 400 } });
    const far = await joinLagging(party, roundTrips);
    const cell = async () => (await party.players[0].sync()).view.board[7][7];
    const answer = far.throwAt(7, 7);
    await far.sync();

    await party.clock.advance(held - 1);
    expect(await cell()).toBe('.');
    await party.clock.advance(COMPANY_MS);
    expect(await cell()).toBe('H');
    expect(await answer).toEqual({ ok: true, points: 1 });
  });

  test('eggs that are due close together land in one update, and a later one in its own', async () => {
    const { clock, players } = await inMatch({ options: { flightMs: 400 } });
    const [ana, beto] = players;
    for (const [column, pause] of [
      [0, 30],
      [1, 40],
      [2, 450],
    ]) {
      void ana.throwAt(6, column);
      await ana.sync();
      await clock.advance(pause);
    }
    await beto.sync();

    const landings = beto.updates.map(([, events]) => events.map(([, , column]) => column));
    expect(landings.filter(({ length }) => length > 0)).toEqual([[0, 1], [2]]);
  });

  test('of two players who tap for one cell, the earlier tap wins, however far away', async () => {
    const party = await inMatch({ people: 1, options: { flightMs: 400 } });
    const [near] = party.players;
    const far = await joinLagging(party, [200, 200, 200]);
    // Far taps 10 ms sooner after seeing the board, which the server hears 190 ms after Near.
    const nearAnswer = near.throwAt(0, 0);
    await near.sync();
    await party.clock.advance(190);
    const farAnswer = far.throwAt(0, 0);
    await far.sync();
    await party.clock.advance(400);

    expect([await farAnswer, await nearAnswer]).toMatchObject([{ points: 1 }, { points: 0, beatenBy: far.id }]);
  });
});

test('a bot finishes a match on its own', async () => {
  const { clock, players } = await inMatch({ options: { reloadMs: 1500, flightMs: 400 } });
  await players[0].send('addBot', { level: 'hard' });
  await clock.advance(180_000);

  const state = await players[0].sync();
  expect(state.phase).toBe('finished');
  expect(state.players[2].score).toBeGreaterThan(0);
});
