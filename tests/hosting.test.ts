import { describe, expect, test } from 'vitest';
import { column, drop, inLobby, inMatch, startMatch, throwEverywhere } from './support/party.ts';

describe('the host', () => {
  test('changes the game and its settings between matches, and each game keeps its own', async () => {
    const { players } = await inMatch();
    const [ana, beto] = players;
    expect(await ana.send('configure', { options: { size: 30 } })).toMatchObject({ error: 'match-running' });
    await ana.send('end');
    await ana.send('configure', { options: { size: 30, rounds: null } });
    await ana.send('configure', { game: 'karel', options: { stage: 3 } });
    expect(await beto.sync()).toMatchObject({ game: 'karel', phase: 'lobby', view: null, options: { stage: 3 } });

    expect(await ana.send('configure', { game: 'eggs', options: { size: 16 } })).toMatchObject({
      error: 'bad-options',
    });
    await ana.send('configure', { game: 'eggs' });
    expect((await beto.sync()).options).toMatchObject({ size: 30, rounds: 3, reloadMs: 0 });
  });

  test('pauses the clock and the eggs', async () => {
    const { clock, players } = await inMatch({ options: { roundSeconds: 10 } });
    const [ana, beto] = players;
    await ana.send('pause');
    await clock.advance(60_000);
    expect(await beto.throwAt(0, 0)).toMatchObject({ error: 'paused' });
    expect(await beto.sync()).toMatchObject({ paused: true, clockRunning: false, now: 3000 });

    await ana.send('resume');
    await clock.advance(9999);
    expect(await beto.throwAt(0, 0)).toMatchObject({ ok: true });
    await clock.advance(1);
    expect((await beto.sync()).phase).toBe('finished');
  });

  test('locks out newcomers, but not those who have a seat or only watch', async () => {
    const { server, room, players } = await inLobby();
    await players[0].send('lock', { locked: true });
    await expect(server.join({ room })).rejects.toThrow('room-locked');
    await server.join(players[1].auth);
    await server.join({ room, watch: true });

    await players[0].send('lock', { locked: false });
    expect((await server.join({ room })).id).toBe('p3');
  });

  test('renames anyone and hands over the role, while a player renames only themselves', async () => {
    const { players } = await inLobby();
    const [ana, beto] = players;
    expect(await beto.send('rename', { player: ana.id, name: 'Rude' })).toMatchObject({ error: 'not-host' });
    await ana.send('rename', { player: beto.id, name: 'Roberto' });
    await ana.send('makeHost', { player: beto.id });
    await ana.send('rename', { name: 'Anita' });

    expect(await ana.send('start')).toMatchObject({ error: 'not-host' });
    expect(await beto.sync()).toMatchObject({ host: beto.id, players: [{ name: 'Anita' }, { name: 'Roberto' }] });
  });

  test('who is a teacher keeps the role while away, and need not play', async () => {
    const { server, clock, players } = await inLobby();
    const [teacher, pupil] = players;
    await teacher.send('keepHost', { keep: true });
    await teacher.send('pick', { plays: false });
    await drop(teacher, pupil);
    await clock.advance(120_000);
    const back = await server.join(teacher.auth);

    expect(await back.send('start')).toEqual({ ok: true });
    expect(await back.throwAt(0, 0)).toMatchObject({ error: 'not-playing' });
    expect(column(back.state, 'rank')).toEqual([null, 1]);
  });
});

test('someone who leaves is told so, and can come back to their total', async () => {
  const { server, players } = await inMatch();
  const [ana, beto] = players;
  await beto.throwAt(1, 2);
  await ana.send('end');
  const dismissal = beto.next('dismissed');

  expect([await beto.send('leave'), await dismissal]).toEqual([{ ok: true }, 'left']);
  expect(column(await ana.sync(), 'id')).toEqual([ana.id]);
  expect((await server.join(beto.auth)).state.players[1]).toMatchObject({ id: beto.id, total: 10 });
});

test('a latecomer throws at once, on the smallest team', async () => {
  const party = await inLobby({ people: 3 });
  await party.players[0].send('teams', { count: 2 });
  await startMatch(party);
  const late = await party.server.join({ room: party.room, name: 'Late' });

  expect(await late.throwAt(0, 0)).toEqual({ ok: true, points: 1 });
  expect(column(late.state, 'team')).toEqual([0, 1, 1, 0]);
});

test('a reaction from the fixed set reaches everyone, and free text does not', async () => {
  const { clock, players } = await inLobby();
  const [ana, beto] = players;
  expect(await ana.send('react', { reaction: 'you stink' })).toMatchObject({ error: 'bad-command' });
  await ana.send('react', { reaction: 'clap' });
  expect(await ana.send('react', { id: 'second', reaction: 'wow' })).toMatchObject({ error: 'rate-limited' });
  await clock.advance(600);
  await ana.send('react', { id: 'second', reaction: 'wow' });
  await beto.sync();

  expect(beto.updates.flatMap(([, , changes]) => changes.reactions ?? [])).toEqual([
    [ana.id, 'clap'],
    [ana.id, 'wow'],
  ]);
});

test('a room seats 50 and lets 500 more watch', async () => {
  const { server, clock, room, players } = await inMatch({ people: 1 });
  const [ana] = players;
  await Promise.all(Array.from({ length: 49 }, () => ana.send('addBot', { level: 'easy' })));
  expect(await ana.send('addBot')).toMatchObject({ error: 'room-full' });
  await expect(server.join({ room })).rejects.toThrow('room-full');

  const entrances = [{ room, watch: true }, { room: ana.state.watchKey }];
  const crowd = await Promise.all(Array.from({ length: 500 }, (_, at) => server.join(entrances[at % 2])));
  await expect(server.join(entrances[0])).rejects.toThrow('too-many-spectators');
  await ana.until(({ spectators }) => spectators === 500);
  await ana.throwAt(6, 6);
  await clock.advance(500);
  const eggsSeen = () => crowd.flatMap(({ updates }) => updates.flatMap(([, events]) => events));
  await expect.poll(eggsSeen, { timeout: 20_000 }).toEqual(Array(500).fill([ana.id, 6, 6]));

  crowd[0].socket.close();
  await ana.until(({ spectators }) => spectators === 499);
  await server.join(entrances[0]);
});

describe('past matches', () => {
  async function afterAMatch(people) {
    const party = await inLobby({ people });
    const [first, second] = party.players;
    await first.send('teams', { count: 2 });
    await startMatch(party);
    await second.throwAt(1, 2);
    await party.clock.advance(1000);
    await throwEverywhere(first);
    return { ...party, get: (path) => party.server.get(`/api/rooms/${party.room.toLowerCase()}/${path}`) };
  }

  test('keep their results, score race and replays through a restart', async () => {
    const { server, clock, get } = await afterAMatch(2);
    await server.stop();
    await server.start();

    expect(await (await get('matches')).json()).toEqual([
      {
        match: 1,
        game: 'eggs',
        endedAt: clock.now(),
        durationMs: 4000,
        boards: 1,
        placings: [
          { id: 'p1', name: 'Ana', look: 0, bot: null, team: 0, score: 119, rank: 1, points: 10 },
          { id: 'p2', name: 'Beto', look: 1, bot: null, team: 1, score: 3, rank: 2, points: 7 },
        ],
        options: expect.objectContaining({ rounds: 1, reloadMs: 0 }),
        night: 1,
        reason: 'finished',
        counted: true,
        winners: ['p1'],
        teams: [
          { team: 0, score: 119, rank: 1 },
          { team: 1, score: 3, rank: 2 },
        ],
        facts: expect.any(Object),
      },
    ]);
    const race = await (await get('matches/1/race')).json();
    expect([race.length, race[0], race.at(-1)]).toEqual([29, [3000, 'p2', 3], [4000, 'p1', 119]]);
    const { tablero, ...timing } = await (await get('matches/1/replays/1')).json();
    expect(timing).toEqual({ round: 1, opensAt: 3000, endedAt: 4000 });
    expect([tablero.vehicles.length, tablero.eggs.length, tablero.eggs[0]]).toEqual([18, 225, ['p2', 1, 2, 3000]]);
    for (const path of ['matches/2/race', 'matches/1/replays/2', 'matches/one/race']) {
      const response = await get(path);
      expect([response.status, (await response.json()).error]).toEqual([404, 'not-found']);
    }
  });

  test('give no places in the CSV for a no-contest, or for a match played together', async () => {
    const party = await inLobby({ people: 2 });
    const [host] = party.players;
    for (const mode of ['classic', 'lookouts']) {
      await host.send('configure', { options: { mode } });
      await host.send('start');
      await (mode === 'classic' ? host.send('end') : party.clock.advance(600_000));
    }
    expect((await host.sync()).result).toMatchObject({ together: 'lost' });

    const csv = await (await party.server.get(`/api/rooms/${party.room}/results.csv`)).text();
    const [, ...rows] = csv.trim().split('\n');
    expect(rows.map((row) => row.split(',')[3])).toEqual(['', '', '', '']);
  });

  test('download as a CSV in which names stay text', async () => {
    const { get } = await afterAMatch(['=1+1', 'Peña, "Toño"', '@SUM(A1)', '-2', '＝cmd']);
    const response = await get('results.csv');
    const lines = Buffer.from(await response.arrayBuffer())
      .toString()
      .split('\n');

    expect(response.headers.get('content-type')).toBe('text/csv; charset=utf-8');
    expect(response.headers.get('content-disposition')).toContain('attachment');
    expect(lines[0]).toBe('\ufeff"match","game","ended","rank","name","score","team","bot"');
    expect(lines.slice(1, -1).map((line) => line.replace('1,"eggs","2030-01-01T00:00:04.000Z",', ''))).toEqual([
      `1,"'=1+1",119,1,`,
      `2,"Peña, ""Toño""",3,2,`,
      `3,"'@SUM(A1)",0,2,`,
      `3,"'-2",0,1,`,
      `3,"'＝cmd",0,1,`,
    ]);
  });
});
