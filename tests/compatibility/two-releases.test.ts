import { join } from 'node:path';
import type { Game } from '@oscurilandia/core';
import { eggs } from '@oscurilandia/core/games/eggs';
import { karel } from '@oscurilandia/core/games/karel';
import { simplewars } from '@oscurilandia/core/games/simplewars';
import * as v from 'valibot';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Database } from '../../apps/server/src/store/sqlite-database.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { INSTANT, TestServer } from '../support/test-server.ts';
import { DATABASE } from './exchange.ts';

/** Today's game as it was before it had an option. It plays as the default does, and stores nothing of it. */
function without(game: Game, option: string, object: typeof v.object | typeof v.strictObject): Game {
  const { [option]: _added, ...entries } = game.options.entries;
  const filled = (options) => v.parse(game.options, options);
  return {
    ...game,
    options: object(entries),
    start: (setup, moment) => game.start({ ...setup, options: filled(setup.options) }, moment),
    restore: (saved, options) => game.restore(saved, filled(options)),
  };
}

const onlyClassic = v.pipe(v.looseObject({ mode: v.optional(v.literal('classic')) }), eggs.options);
const THROW = ['throw', { row: 3, column: 3 }] as const;
const RUN = ['run', { source: 'turnLeft()' }] as const;

function withDatabase<Result>({ dataDir }: TestServer, read: (database: Database) => Result): Result {
  const database = new Database(join(dataDir, DATABASE), { readonly: true });
  onTestFinished(() => void database.close());
  return read(database);
}

const contentsOf = (server: TestServer) =>
  withDatabase(server, (database) =>
    ['rooms', 'log', 'records'].map((table) => database.prepare(`SELECT * FROM ${table}`).all()),
  );

/** A release with these games, on what kill -9 would leave of another at this moment. */
function release(catalog: [Game, ...Game[]], clock: ManualClock, killed?: TestServer): Promise<TestServer> {
  const server = new TestServer({ clock, catalog });
  onTestFinished(() => server.dispose());
  if (killed) withDatabase(killed, (database) => database.copyTo(join(server.dataDir, DATABASE)));
  return server.start();
}

/** Ana and Beto, a move into a match whose options are either in the snapshot or only in the log. */
async function playing(catalog: [Game, ...Game[]], setup: object, move, place: string) {
  const clock = new ManualClock();
  const server = await release(catalog, clock);
  const room = await server.createRoom({}, catalog[0].id);
  const [ana, beto] = [await server.join({ room, name: 'Ana' }), await server.join({ room, name: 'Beto' })];
  const configured = await ana.send('configure', setup);
  await ana.send('start');
  await clock.advance(4000);
  if (move) expect(await ana.play(...move)).toMatchObject({ ok: true });
  const { view, options } = await ana.sync();
  if (place === 'a snapshot') {
    await server.stop();
    await server.start();
  }
  return { server, clock, configured, ana: ana.auth, beto: beto.auth, view, options };
}

describe.each(['a snapshot', 'the log'])('with a match in %s', (place) => {
  test.each([
    ['liveBoards', false, karel, RUN],
    ['turnSeconds', 0, simplewars, undefined],
  ])('the release that adds %s shows it at its default, and plays on', async (option, value, game, move) => {
    const { server, clock, ana, view } = await playing([without(game, option, v.object)], {}, move, place);
    const later = await release([game], clock, server);
    const player = await later.join(ana);

    expect(player.state).toMatchObject({ phase: 'playing', options: { [option]: value }, view: { [option]: value } });
    expect(player.state.view).toEqual(view);
    expect(await player.play(...(move ?? ['resign']))).toMatchObject({ ok: true });
  });

  test.each([
    ['refused', v.strictObject],
    ['ignored', v.object],
  ])('an option that the earlier release %s is not taken up by the one that has it', async (_, object) => {
    const setup = { options: { liveBoards: true } };
    const { server, clock, ana, view } = await playing([without(karel, 'liveBoards', object)], setup, RUN, place);
    const later = await release([karel], clock, server);

    expect((await later.join(ana)).state).toMatchObject({ phase: 'playing', view: { ...view, liveBoards: false } });
  });

  const version = (karel.version ?? 1) + 1;
  test.each([
    ['an option', [karel], [without(karel, 'liveBoards', v.strictObject)], { options: { liveBoards: true } }, RUN],
    ['an option, unnoticed', [karel], [without(karel, 'liveBoards', v.object)], { options: { liveBoards: true } }, RUN],
    ['a mode', [eggs], [{ ...eggs, options: onlyClassic }], { options: { ...INSTANT, mode: 'party' } }, THROW],
    ['a version of the rules', [{ ...karel, version }], [karel], {}, RUN],
    ['a game', [eggs, karel], [eggs], { game: 'karel' }, RUN],
  ])('a release that lacks %s refuses the room, and leaves it to go on', async (_, later, earlier, setup, move) => {
    const { server, clock, ana, view, options, configured } = await playing(later, setup, move, place);
    const rolledBack = await release(earlier, clock, server);
    const stored = contentsOf(rolledBack);

    await expect(rolledBack.join(ana)).rejects.toThrow('newer-format');
    await clock.advance(3000);
    expect(contentsOf(rolledBack)).toEqual(stored);
    const { state } = await (await release(later, clock, rolledBack)).join(ana);
    expect([configured, state.phase, state.options, state.view]).toEqual([{ ok: true }, 'playing', options, view]);
  });
});
