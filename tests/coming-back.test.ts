import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { column, inLobby, inMatch, startMatch } from './support/party.ts';
import { serving } from './support/serving.ts';

describe('a handover', () => {
  test('moves the seat, its points and the role of host, once, even in a locked room and across a restart', async () => {
    const { server, room, players } = await inMatch();
    const [ana] = players;
    await ana.throwAt(1, 2);
    await ana.send('lock', { locked: true });
    const { claim } = await ana.send('handover');
    await server.stop();
    const [old, beto] = [await (await server.start()).join(ana.auth), await server.join(players[1].auth)];
    const dismissal = old.next('dismissed');
    const laptop = await server.join({ room, claim: ` ${claim.toUpperCase()}\n`, name: '' });

    expect(laptop.state).toMatchObject({ you: 'p1', host: 'p1', players: [{ name: 'Ana', score: 3 }, {}] });
    expect(await dismissal).toBe('moved');
    expect(await laptop.throwAt(0, 0)).toMatchObject({ ok: true });
    expect((await server.join(laptop.auth)).id).toBe('p1');
    await expect(server.join({ room, claim })).rejects.toThrow('bad-claim');
    await expect(server.join({ ...ana.auth, seat: 'p1' })).rejects.toThrow('moved');
    await laptop.send('lock', { locked: false });
    expect((await server.join(ana.auth)).id).toBe('p3');
    expect(JSON.stringify([beto.heard, server.logLines])).not.toContain(claim);
  });

  test('made by the host gives someone back the seat they lost, in place of the one they took since', async () => {
    const { server, room, players } = await inLobby();
    const again = await server.join({ room, name: 'Beto' });
    const { claim } = await players[0].send('handover', { player: 'p2' });

    expect((await server.join({ ...again.auth, claim })).id).toBe('p2');
    expect(column(await players[0].sync(), 'name')).toEqual(['Ana', 'Beto']);
  });

  test('is refused in another room, after five minutes, once replaced, and for someone since removed', async () => {
    const { server, clock, room, players } = await inLobby();
    const [ana, beto] = players;
    const claims = [
      (await ana.send('handover')).claim,
      (await ana.send('handover')).claim,
      (await beto.send('handover')).claim,
    ];
    for (const type of ['remove', 'readmit']) await ana.send(type, { player: 'p2' });
    const refused = (auth) => expect(server.join(auth)).rejects.toThrow('bad-claim');

    await refused({ room: await server.createRoom(), claim: claims[1] });
    for (const claim of [claims[0], claims[2]]) await refused({ room, claim });
    clock.jump(300_000);
    await refused({ room, claim: claims[1] });
  });

  test('cannot be guessed at for long, even from a seat', async () => {
    const { server, players } = await inLobby();
    const { claim } = await players[0].send('handover');
    const guess = (guessed) => server.join({ ...players[1].auth, claim: guessed }).catch(({ message }) => message);
    let answer = 'bad-claim';
    for (let tries = 0; tries < 500 && answer === 'bad-claim'; tries++) answer = await guess(randomUUID());

    expect([answer, await guess(claim)]).toEqual(['rate-limited', 'rate-limited']);
  });
});

test('a struck match leaves the totals once, and a new night starts from 0 with the past still readable', async () => {
  const party = await inLobby();
  const [ana, beto] = party.players;
  async function wonBy(winner) {
    await startMatch(party);
    await winner.throwAt(1, 2);
    await ana.send('end');
  }
  const totals = async () => (await ana.sync()).players.flatMap(({ total, wins }) => [total, wins]);
  for (const winner of [ana, beto, beto]) await wonBy(winner);
  for (const match of [2, 2]) expect(await ana.send('discard', { match })).toEqual({ ok: true });
  expect(await totals()).toEqual([17, 1, 17, 1]);
  expect(await ana.send('discard', { match: 4 })).toMatchObject({ error: 'no-match' });

  for (const type of ['newNight', 'newNight']) await ana.send(type);
  await wonBy(ana);
  await ana.send('discard', { match: 1 });
  const history = await (await party.server.get(`/api/rooms/${party.room}/matches`)).json();
  expect(await totals()).toEqual([10, 1, 7, 0]);
  expect([history.map(({ night }) => night), (await ana.sync()).discarded]).toEqual([
    [1, 1, 1, 2],
    [2, 1],
  ]);
});

test('a room that asks for clean names refuses obscene ones at the door and after, until the host switches that off', async () => {
  const { server } = await serving();
  const { code: room } = await (await server.post('/api/rooms', { house: { names: 'clean' } })).json();
  const host = await server.join({ room, name: 'Penélope Dickens' });

  await expect(server.join({ room, name: 'sh1thead' })).rejects.toThrow('rude-name');
  expect(await host.send('rename', { name: 'Hijo de puta' })).toEqual({ ok: false, error: 'rude-name' });
  await host.send('house', { names: 'any', reactions: false });
  expect(column((await server.join({ room, name: 'sh1thead' })).state, 'name')).toEqual([
    'Penélope Dickens',
    'sh1thead',
  ]);
  expect(await host.send('react', { reaction: 'clap' })).toEqual({ ok: false, error: 'reactions-off' });
});
