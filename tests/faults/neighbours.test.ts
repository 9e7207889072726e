import type { Game, Match } from '@oscurilandia/core';
import { type EggsView, eggs } from '@oscurilandia/core/games/eggs';
import { karel } from '@oscurilandia/core/games/karel';
import { expect, onTestFinished, test, vi } from 'vitest';
import { serving } from '../support/serving.ts';
import { INSTANT, type TestServer } from '../support/test-server.ts';

/** The same game, which reports each call that it or one of its matches gets. */
function watched(game: Game, report: (member: string) => void): Game {
  const watch = <Subject extends Game | Match>(subject: Subject): Subject =>
    new Proxy(subject, {
      get(target, member: string) {
        if (typeof target[member] !== 'function') return target[member];
        return (...parameters: unknown[]) => {
          report(member);
          const result = target[member](...parameters);
          return member === 'start' || member === 'restore' ? watch(result) : result;
        };
      },
    });
  return watch(game);
}

async function startMatch(server: TestServer, game: string, options: object, people = 1) {
  const room = await server.createRoom(options, game);
  const players = [];
  for (let seat = 0; seat < people; seat++) players.push(await server.join<EggsView>({ room, name: `Pupil ${seat}` }));
  await players[0].send('start');
  for (const player of players) await player.sync();
  return players;
}

test.for(['play', 'view', 'deadline', 'expire', 'standings', 'boardsDealt', 'save', 'bot', 'flight', 'play restore'])(
  'a game that throws in %s is logged, and disturbs no other room',
  async (members) => {
    let isBroken = false;
    const faulty = watched({ ...eggs, id: 'faulty' }, (member) => {
      if (isBroken && members.split(' ').includes(member)) throw new Error('A bug in the game');
    });
    const { server, clock } = await serving({}, { catalog: [eggs, faulty] });
    const [neighbour] = await startMatch(server, 'eggs', INSTANT);
    const [victim] = await startMatch(server, 'faulty', { ...INSTANT, roundSeconds: 5 });
    await victim.send('addBot', { level: 'hard' });
    await clock.advance(3000);
    // So that loading the room again has to restore a match.
    await victim.send('end');
    await victim.send('start');
    await victim.sync();
    await clock.advance(3000);

    isBroken = true;
    victim.socket.emit('command', { id: 'throw', type: 'throw', deal: victim.state.deal, row: 0, column: 0 });
    for (let second = 0; second < 8; second++) {
      expect(await neighbour.throwAt(0, second)).toMatchObject({ ok: true });
      await clock.advance(1000);
    }

    expect(server.logLines.join()).toContain('A bug in the game');
    expect((await neighbour.sync()).view.board[0]).toBe('HHHHHHHH.......');
    expect((await server.get('/healthz')).status).toBe(200);
  },
);

test("fifty endless Karel programs let another room's throw in between them", async () => {
  const played: string[] = [];
  let onFirstProgram = () => {};
  // The flight makes all fifty reach the log together.
  const slowKarel = watched({ ...karel, flight: () => 100 }, (member) => {
    if (member === 'play' && played.push('program') === 1) onFirstProgram();
  });
  const watchedEggs = watched(eggs, (member) => member === 'play' && played.push('egg'));
  const { server, clock } = await serving({}, { catalog: [watchedEggs, slowKarel] });
  const [neighbour] = await startMatch(server, 'eggs', INSTANT);
  const pupils = await startMatch(server, 'karel', {}, 50);
  await clock.advance(3000);

  const runs = pupils.map((pupil) => pupil.play('run', { source: 'while (noRockInBag()) { showInformation() }' }));
  await Promise.all(pupils.map((pupil) => pupil.sync()));
  // Each program takes a millisecond, however fast this machine is.
  const stopwatch = vi.spyOn(performance, 'now').mockImplementation(() => played.length);
  onTestFinished(() => stopwatch.mockRestore());
  const thrown = new Promise((resolve) => {
    onFirstProgram = () => resolve(neighbour.throwAt(0, 0));
  });
  await clock.advance(150);

  expect(await Promise.all([thrown, ...runs])).toMatchObject(Array(51).fill({ ok: true }));
  expect([played.length, played.at(0), played.at(-1)]).toEqual([51, 'program', 'program']);
});
