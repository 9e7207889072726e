import { type Game, Random } from '@oscurilandia/core';
import { catalog } from '@oscurilandia/core/catalog';
import type { EggsView } from '@oscurilandia/core/games/eggs';
import type { SimplewarsView } from '@oscurilandia/core/games/simplewars';
import { expect, type TestContext, test, vi } from 'vitest';
import { ServerProcess } from '../support/server-process.ts';
import { PATIENT_MS } from './support/barrage.ts';
import { expectAgreement, type Guest, seatGuests } from './support/guest.ts';
import { startTwoNodes, until } from './support/nodes.ts';

vi.setConfig({ maxConcurrency: 4, testTimeout: 120_000 });

const OPTIONS = { simplewars: {}, tactics: { turnSeconds: 0 }, karel: { map: '>.o.o.o.o.o.o.o.o' } };
const GAMES = catalog.filter(({ id }) => id in OPTIONS);

async function startMatch(context: TestContext, game: Game, nodes: ServerProcess[]): Promise<Guest[]> {
  const code = await nodes[0].createRoom(OPTIONS[game.id], game.id);
  const guests = await seatGuests(
    context,
    code,
    nodes.map(({ url }) => url),
  );
  expect(await guests[0].connection.send({ type: 'start' })).toEqual({ ok: true });
  return guests;
}

/** Whoever can move does, as a bot would from what their own client shows. */
async function playMoves(game: Game, guests: Guest[], count: number): Promise<void> {
  const moment = { now: 0, random: new Random(game.id) };
  for (let move = 0; move < count; move++) {
    const { connection, view, command } = await until(() => {
      for (const { connection, state } of move % 2 === 0 ? guests : guests.toReversed()) {
        const plan = game.bot?.(state.you ?? '', state.view, 'easy', moment);
        if (plan) return { connection, view: state.view, command: plan.command };
      }
      throw new Error('Nobody has a move');
    });
    expect(await connection.play(command, PATIENT_MS)).toMatchObject({ ok: true });
    expect(connection.state?.view).not.toEqual(view);
  }
}

/** A deadline is left out, since it is set anew when a player goes or comes back. */
const boardsOf = (guests: Guest[]) => guests.map(({ state }) => ({ ...(state.view as object), deadline: undefined }));

async function expectMatchesToOutlive(context: TestContext, nodes: ServerProcess[], fault: () => Promise<unknown>) {
  const urls = nodes.map(({ url }) => url);
  const matches = await Promise.all(GAMES.map((game) => startMatch(context, game, nodes)));
  const playAll = () => Promise.all(GAMES.map((game, index) => playMoves(game, matches[index], 3)));
  const agree = () => Promise.all(matches.map((guests) => expectAgreement(guests, urls)));
  await agree();
  await playAll();
  await agree();
  const before = matches.map(boardsOf);

  await fault();
  for (const guest of matches.flat()) await until(() => expect(guest.drops).toBeGreaterThan(0));
  await agree();
  expect(matches.map(boardsOf)).toEqual(before);
  await playAll();
  await agree();
}

test.concurrent('Simplewars, Alpaca Emblem and Karel go on after kill -9', async (context) => {
  const node = await new ServerProcess(context).start();
  await expectMatchesToOutlive(context, [node, node], async () => {
    await node.stop('SIGKILL');
    await node.start();
  });
});

test.concurrent('they are played across two nodes, and go on after both are replaced', async (context) => {
  const { nodes } = await startTwoNodes(context);
  await expectMatchesToOutlive(context, nodes, async () => {
    await Promise.all([nodes[0].stop('SIGKILL'), nodes[1].stop('SIGTERM')]);
    await Promise.all(nodes.map((node) => node.start()));
  });
});

test.concurrent('a bot that two nodes both play throws each egg once', async (context) => {
  const { redis, nodes } = await startTwoNodes(context);
  const urls = nodes.map(({ url }) => url);
  const code = await nodes[0].createRoom({ size: 30, roundSeconds: 0, reloadMs: 0, flightMs: 100 });
  const guests = await seatGuests<EggsView>(context, code, urls);
  const [host] = guests;
  await host.connection.send({ type: 'addBot', level: 'hard' });
  await host.connection.send({ type: 'start' });
  // Read as it grows, since a busy node cuts the log short with a snapshot.
  const log = new Map<string, string[]>();
  await until(async () => {
    const entries = (await redis.call('XRANGE', `oscurilandia:log:${code}`, '-', '+')) as [string, string[]][];
    for (const [serial, fields] of entries) log.set(serial, fields);
    expect(host.state.view.tallies.p3.thrown).toBeGreaterThanOrEqual(5);
  });
  await host.connection.send({ type: 'pause' });
  await expectAgreement(guests, urls);

  // A bot never aims at an egged cell, so a second landing would show as an egg without a splat.
  const { tallies, splats } = host.state.view;
  expect(tallies.p3.thrown).toBe(splats.length);
  const moves = [...log].map(([, fields]) => JSON.parse(fields[3])[3]).filter(({ type }) => type === 'move');
  expect(moves.length).toBeGreaterThan(new Set(moves.map(({ id }) => id)).size);
});

test.concurrent('a bot that two nodes both play answers each move once', async (context) => {
  const { nodes } = await startTwoNodes(context);
  const urls = nodes.map(({ url }) => url);
  const code = await nodes[0].createRoom({}, 'simplewars');
  const guests = await seatGuests<SimplewarsView>(context, code, urls);
  const [host, bystander] = guests;
  await bystander.connection.send({ type: 'pick', plays: false });
  await host.connection.send({ type: 'addBot', level: 'easy' });
  await host.connection.send({ type: 'start' });
  for (let move = 0; move < 3; move++) {
    await until(() => expect(host.state.view.turn).toBe('p1'));
    expect(await host.connection.play({ type: 'move', ...host.state.view.moves[0] })).toMatchObject({ ok: true });
  }
  await expectAgreement(guests, urls);
  expect(host.state.view.history.map(({ player }) => player).join(' ')).toMatch(/^(p3 )?p1 p3 p1 p3 p1( p3)?$/);
});
