import { expect, test } from 'vitest';
import { COUNTDOWN_MS, inLobby } from './support/party.ts';

test('the host’s big screen runs the room once it has asked to, with no seat and no moves of its own', async () => {
  const { server, clock, players } = await inLobby();
  const [ana] = players;
  const screen = await server.join({ room: ana.state.watchKey, token: ana.auth.token });
  expect(await screen.send('start')).toEqual({ ok: false, error: 'not-seated' });

  expect(await screen.send('screen')).toEqual({ ok: true, player: ana.id });
  expect(await screen.send('start')).toEqual({ ok: true });
  await clock.advance(COUNTDOWN_MS);
  const { deal } = await screen.sync();
  expect(await screen.throwAt(0, 0, { deal })).toEqual({ ok: false, error: 'not-seated' });
  expect(await screen.send('pause')).toEqual({ ok: true });
  expect(await screen.sync()).toMatchObject({ you: null, code: null, paused: true, spectators: 1, players: [{}, {}] });
});

test('a guest’s big screen cannot start a match, and a stranger’s can do nothing', async () => {
  const { server, players } = await inLobby();
  const { watchKey } = players[0].state;
  const guests = await server.join({ room: watchKey, token: players[1].auth.token });
  const strangers = await server.join({ room: watchKey });
  await guests.send('screen');
  expect(await guests.send('start')).toEqual({ ok: false, error: 'not-host' });
  expect(await strangers.send('screen')).toEqual({ ok: false, error: 'not-seated' });
  expect(await strangers.send('start')).toEqual({ ok: false, error: 'not-seated' });
});
