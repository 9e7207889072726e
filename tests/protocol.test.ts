import { catalog } from '@oscurilandia/core/catalog';
import { patchRoom } from '@oscurilandia/protocol';
import { describe, expect, test } from 'vitest';
import { COUNTDOWN_MS, column, inLobby, inMatch, throwEverywhere } from './support/party.ts';
import { serving } from './support/serving.ts';

const GAMES = catalog.map(({ id }) => id);
const aNumber = expect.any(Number);
const aString = expect.any(String);
const aCell = { row: aNumber, column: aNumber };

describe('HTTP', () => {
  test('/healthz answers 200', async () => {
    const { server } = await serving();
    expect((await server.get('/healthz')).status).toBe(200);
  });

  test.each([['{}'], [''], ['{"game":null,"options":null}'], ['{"game":" Eggs "}']])(
    'POST /api/rooms with %j makes an egg room',
    async (body) => {
      const { server } = await serving();
      const response = await server.post('/api/rooms', body, { 'content-type': 'application/json' });
      const { code, url } = await response.json();

      expect([response.status, url]).toEqual([201, `${server.url}/r/${code}`]);
      expect((await server.join({ room: code })).state.game).toBe('eggs');
    },
  );

  test.each([
    [{ game: 'chess' }, 'unknown-game', 'eggs, simplewars, tactics, karel'],
    [{ game: 7 }, 'bad-request', 'game'],
    [{ options: [3] }, 'bad-request', 'options'],
    [{ options: { rounds: 0 } }, 'bad-options', 'rounds'],
    [{ options: { round: 2 } }, 'bad-options', 'round'],
    [{ game: 'tactics', options: { maxRounds: 0 } }, 'bad-options', 'maxRounds'],
    [{ game: 'karel', options: { stage: 99 } }, 'bad-options', 'no stage 99'],
    [{ game: 'karel', options: { map: '. . .' } }, 'bad-options', 'map'],
    ['{"game":', 'bad-request', 'JSON'],
    ['[]', 'bad-request', 'object'],
  ])('POST /api/rooms with %j is refused with its cause', async (body, error, cause) => {
    const { server } = await serving();
    const response = await server.post('/api/rooms', body);
    expect([response.status, await response.json()]).toEqual([400, { error, message: expect.stringContaining(cause) }]);
  });
});

describe('the handshake', () => {
  test('the first seat is the host, and a token gets its seat back with the name it had', async () => {
    const { server, players } = await inLobby();
    const [ana, beto] = players;
    const back = await server.join({ ...beto.auth, token: beto.auth.token.toUpperCase(), name: 'Someone else' });

    expect(back.state).toMatchObject({ you: beto.id, host: ana.id });
    expect(column(back.state, 'name')).toEqual(['Ana', 'Beto']);
  });

  test('`watch` and the watch key join as spectators, who need no token and cannot act', async () => {
    const { server, room, players } = await inLobby();
    for (const auth of [{ room, watch: true }, { room: players[0].state.watchKey }]) {
      const spectator = await server.join({ ...auth, token: undefined, name: undefined });
      expect(spectator.state).toMatchObject({ you: null, players: { length: 2 } });
      expect(await spectator.send('start')).toEqual({ ok: false, error: 'not-seated' });
    }
  });

  test.each([
    [{ room: 'CCCCCC' }, 'room-not-found'],
    [{ room: undefined }, 'bad-handshake'],
    [{ token: undefined }, 'bad-handshake'],
    [{ token: 'secret' }, 'bad-handshake'],
    [{ name: undefined }, 'bad-name'],
    [{ name: 'x'.repeat(25) }, 'bad-name'],
  ])('%j is refused with %s', async (auth, code) => {
    const { server, room } = await inLobby({ people: 0 });
    await expect(server.join({ room, ...auth })).rejects.toThrow(code);
  });
});

describe.each(GAMES)('a room of %s', (game) => {
  test('sends a state on connecting and at each change of phase or deal', async () => {
    const { players } = await inLobby({ game });
    const [ana, beto] = players;
    expect(await beto.send('start')).toEqual({ ok: false, error: 'not-host' });
    for (const type of ['start', 'end', 'start']) expect(await ana.send(type)).toEqual({ ok: true });
    await beto.sync();

    const seat = (id, name) => ({ id, name, score: aNumber, connected: true });
    const room = { you: beto.id, host: ana.id, game, players: [seat(ana.id, 'Ana'), seat(beto.id, 'Beto')] };
    expect(beto.states).toMatchObject([
      { ...room, phase: 'lobby', deal: 0, view: null },
      { ...room, phase: 'playing', deal: 1, view: {} },
      { ...room, phase: 'finished', deal: 1, view: {} },
      { ...room, phase: 'playing', deal: 2, view: {} },
    ]);
    expect(ana.state.deal).toBe(2);
  });

  test('following the updates gives the same state as a fresh sync', async () => {
    const { server, clock, room, players } = await inLobby({ game, options: game === 'eggs' ? { rounds: 2 } : {} });
    const [ana, beto] = players;
    const everyone = [ana, beto, await server.join({ room, watch: true })];
    for (const level of ['hard', undefined]) expect(await ana.send('addBot', { level })).toMatchObject({ ok: true });
    await ana.send('pick', { plays: false });
    await beto.send('pick', { plays: game === 'eggs' || game === 'karel' });
    const happenings = [
      () => ana.send('start'),
      () => beto.send('rename', { name: 'Roberto' }),
      () => server.join({ room, name: 'Late' }),
      () => ana.send('pause'),
      () => ana.send('resume'),
      () => ana.send('remove', { player: 'p5' }),
      () => ana.send('end'),
    ];
    for (const happen of happenings) {
      await happen();
      await clock.advance(4000);
      for (const player of everyone) {
        const { now: _, ...fresh } = await player.sync();
        expect({ ...followed(player), now: undefined }).toEqual(fresh);
      }
    }
    for (const { updates } of everyone) expect(updates.some(([, events]) => events.length > 0)).toBe(true);
  });
});

/** What docs/protocol.md tells a client to do. */
function followed({ heard }) {
  let state = null;
  for (const [event, payload] of heard) {
    if (event === 'state') {
      state = payload;
      continue;
    }
    const [serial, events, changes = {}] = payload;
    expect(serial).toBe(state.serial + 1);
    const { patch } = catalog.find(({ id }) => id === state.game);
    const view = 'view' in changes ? changes.view : events.reduce((before, one) => patch(before, one), state.view);
    state = { ...patchRoom(state, changes), serial, view };
  }
  return state;
}

describe('commands', () => {
  test.each([
    [{ id: undefined }, 'id'],
    [{ id: 7 }, 'id'],
    [{ id: 'x'.repeat(65) }, 'id'],
    [{ type: 'dance' }, 'type'],
    [{ deal: undefined }, 'deal'],
    [{ row: -1 }, 'row'],
    [{ row: 1.5 }, 'row'],
    [{ row: '1' }, 'row'],
    [{ row: 15 }, 'off the board'],
  ])('a throw with %j is a bad command, and spends no egg', async (fields, cause) => {
    const { players } = await inMatch({ people: 1, options: { reloadMs: 1500 } });
    const refusal = { ok: false, error: 'bad-command', detail: { reason: expect.stringContaining(cause) } };

    expect(await players[0].throwAt(0, 0, fields)).toEqual(refusal);
    expect(await players[0].throwAt(0, 0, { id: 'x'.repeat(64) })).toEqual({ ok: true, points: 1 });
  });

  test('a repeat of any of the last 64 ids gets its first answer, and each seat has its own ids', async () => {
    const { players } = await inMatch();
    const [ana, beto] = players;
    await ana.throwAt(1, 2, { id: 'first' });
    await Promise.all(Array.from({ length: 63 }, () => ana.throwAt(6, 6)));

    expect(await ana.throwAt(2, 2, { id: 'first' })).toEqual({ ok: true, points: 3 });
    expect((await ana.sync()).view.board[2][2]).toBe('.');
    expect(await beto.throwAt(0, 0, { id: 'first' })).toEqual({ ok: true, points: 1 });
  });

  test('a move is refused before its round, after it, and on a later board', async () => {
    const { clock, players } = await inLobby({ options: { rounds: 2 } });
    const [ana] = players;
    expect(await ana.throwAt(0, 0)).toMatchObject({ error: 'not-yet' });
    await ana.send('start');
    await clock.advance(COUNTDOWN_MS - 1);
    expect(await ana.throwAt(0, 0)).toMatchObject({ error: 'not-yet' });
    await clock.advance(1);
    await throwEverywhere(ana);
    expect(await ana.throwAt(0, 0)).toMatchObject({ error: 'round-over' });
    expect(await ana.sync()).toMatchObject({ phase: 'playing', deal: 1 });

    await clock.advance(8000 + COUNTDOWN_MS);
    expect(await ana.throwAt(0, 0, { deal: 1 })).toMatchObject({ error: 'stale-deal' });
    expect(ana.state).toMatchObject({ phase: 'playing', deal: 2 });
    expect((await ana.sync()).view.board.join('')).toBe('.'.repeat(225));
  });
});

describe('each game', () => {
  test('eggs: the board shows hits, and uncovers when the round is over', async () => {
    const { clock, players } = await inMatch({ options: { roundSeconds: 10 } });
    const [ana] = players;
    expect(await ana.throwAt(1, 2)).toEqual({ ok: true, points: 3 });
    expect((await ana.sync()).view.board[1]).toBe('..H............');

    await clock.advance(10_000);
    expect(await ana.sync()).toMatchObject({ phase: 'finished', players: [{ score: 3 }, { score: 0 }] });
    expect(ana.state.view.board.slice(1, 3)).toEqual(['..H...T......CC', '..K............']);
  });

  test('simplewars: two play from `moves` to the end, and a third sits out', async () => {
    const { players } = await inMatch({ game: 'simplewars', people: 3 });
    const [ana, beto, caro] = players;
    const { view } = ana.state;
    expect(view.pieces).toMatchObject(Array(6).fill({ ...aCell, hp: 3, owner: aString }));
    expect(view.turn).toBe(ana.id);
    expect(await beto.play('move', view.moves[0])).toMatchObject({ error: 'not-your-turn' });
    expect(await caro.play('move', view.moves[0])).toMatchObject({ error: 'not-playing' });

    for (let state = ana.state; state.phase === 'playing'; state = await caro.sync()) {
      const [move] = state.view.moves;
      expect(move).toEqual({ from: aCell, to: aCell });
      expect(await players.find(({ id }) => id === state.view.turn).play('move', move)).toEqual({ ok: true });
    }
    expect(caro.state).toMatchObject({ phase: 'finished', you: caro.id, players: { length: 3 } });
  });

  test('tactics: turns end until the round limit names the winners', async () => {
    const { players } = await inMatch({ game: 'tactics', options: { maxRounds: 2, seed: 7 } });
    const { view } = players[0].state;
    expect(view).toMatchObject({ round: 1, winners: null });
    for (const unit of view.units) expect(unit).toMatchObject({ ...aCell, kind: aString, hp: aNumber, owner: aString });
    expect(await players.find(({ id }) => id !== view.turn).play('endTurn')).toMatchObject({ error: 'not-your-turn' });

    for (let turns = 0; turns < 4; turns++) {
      const { turn } = (await players[0].sync()).view;
      expect(await players.find(({ id }) => id === turn).play('endTurn')).toEqual({ ok: true });
    }
    expect(await players[0].sync()).toMatchObject({ phase: 'finished', view: { winners: ['p1', 'p2'] } });
  });

  test('tactics: a seed gives the same field in any room, and -1 rounds is endless', async () => {
    const plan = { game: 'tactics', options: { maxRounds: -1, seed: 7 } };
    const [first, second] = [await inMatch(plan), await inMatch(plan)];
    expect(first.players[0].state.view).toEqual(second.players[0].state.view);
  });

  test('karel: a run prints its output, a trap needs a reset, and the last rock wins', async () => {
    const { players } = await inMatch({ game: 'karel', people: 1, options: { map: '► . ●\n⊙ . .' } });
    const [ana] = players;
    const run = (source) => ana.play('run', { source });
    const start = { status: 'playing', robot: { row: 0, column: 0, facing: 'east' }, bag: 0 };
    expect(ana.state.view).toMatchObject(start);
    expect(await run('frontIsClear(); turnLeft(); frontIsClear()')).toEqual({ ok: true, output: [true, false] });
    expect((await ana.sync()).view.robot.facing).toBe('north');

    await run('turnLeft(); turnLeft(); move()');
    expect((await ana.sync()).view.status).toBe('trapped');
    expect(await ana.play('reset')).toMatchObject({ ok: true });
    expect((await ana.sync()).view).toMatchObject(start);

    await run('move(); pickRock()');
    expect(await ana.sync()).toMatchObject({ phase: 'finished', view: { status: 'won', bag: 1 } });
  });

  test('karel: a stage is chosen by number, and a program stays private until the end', async () => {
    const { server, room, players } = await inMatch({ game: 'karel', options: { stage: 1 } });
    const [ana, beto] = players;
    const spectator = await server.join({ room, watch: true });
    await beto.play('run', { source: 'secretPlan() { move(4); pickRock() } secretPlan()' });

    for (const other of [ana, spectator]) {
      expect(JSON.stringify([await other.sync(), other.heard])).not.toContain('secretPlan');
    }
    await ana.send('end');
    expect(JSON.stringify(await spectator.sync())).toContain('secretPlan');
  });
});
