import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { catalog } from '@oscurilandia/core/catalog';

import { FORMAT_VERSION } from '@oscurilandia/core/room';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Database } from '../../apps/server/src/store/sqlite-database.ts';
import { MODES } from '../../packages/core/src/games/eggs/modes/all.ts';
import { correctedCsv } from './corrected-csv.ts';
import { clientOf, DATABASE, FIXTURES, type Recording, serverOn } from './exchange.ts';

const recordingOf = (format: string): Recording =>
  JSON.parse(readFileSync(join(FIXTURES, format, 'recording.json'), 'utf8'));

/** A later version may add fields, and may change none. */
async function replay(format: string, steps: Recording['exchange']): Promise<void> {
  const server = await serverOn(join(FIXTURES, format)).start();
  onTestFinished(() => server.dispose());
  const ask = clientOf(server);
  let results = [];
  for (const { step, reply } of steps) {
    if (step.get?.endsWith('/matches')) results = reply.body;
    const expected = step.get?.endsWith('.csv') ? { ...reply, body: correctedCsv(reply.body, results) } : reply;
    expect(await ask(step), JSON.stringify(step)).toMatchObject(expected);
  }
}

test('today’s format has a running and a finished match of every game and mode on record', () => {
  const names = Object.keys(recordingOf(`format-${FORMAT_VERSION}`).rooms);
  const played = [...catalog.map(({ id }) => id), ...Object.keys(MODES).filter((mode) => mode !== 'classic')];
  expect(names).toEqual(expect.arrayContaining(played.flatMap((name) => [`finished ${name}`, `running ${name}`])));
});

test('an option that format 1 stored at its default was no choice, so a new mode has its own', async () => {
  const server = await serverOn(join(FIXTURES, 'format-1')).start();
  onTestFinished(() => server.dispose());
  const ana = await server.join(recordingOf('format-1').rooms['finished eggs'][0].step.join);
  await ana.send('configure', { options: { mode: 'puzzle' } });

  expect((await ana.sync()).options).toMatchObject({ roundSeconds: 0, flightMs: 0 });
});

const FORMATS = readdirSync(FIXTURES).filter((name) => name.startsWith('format-'));

describe.each(FORMATS)('what was stored in %s', (format) => {
  const { rooms, exchange } = recordingOf(format);
  test.each(Object.keys(rooms))('opens whole: %s', (room) => replay(format, rooms[room]));
  test('plays on, with the answers and updates on record', () => replay(format, exchange));
});

describe('data from a later format', () => {
  function tampered(sql: string) {
    const server = serverOn(join(FIXTURES, 'format-1'));
    onTestFinished(() => server.dispose());
    const file = join(server.dataDir, DATABASE);
    new Database(file).exec(sql).close();
    return { server, file };
  }

  test('stops the server with a message, and is left untouched', async () => {
    const { server, file } = tampered(`PRAGMA file.user_version = ${FORMAT_VERSION + 1}`);
    const before = readFileSync(file);
    await expect(server.start()).rejects.toThrow(`is in format ${FORMAT_VERSION + 1}, and this version reads up to`);
    expect(readFileSync(file).equals(before)).toBe(true);
  });

  test.each([
    ['snapshot', `UPDATE rooms SET snapshot = json_set(snapshot, '$.format', ${FORMAT_VERSION + 1})`],
    ['log entry', `UPDATE log SET body = json_set(body, '$[0]', ${FORMAT_VERSION + 1})`],
  ])('in a %s closes that room, and is left untouched', async (_, sql) => {
    const { server, file } = tampered(sql);
    const contents = () => {
      const database = new Database(file, { readonly: true });
      onTestFinished(() => void database.close());
      return ['rooms', 'log', 'records'].map((table) => database.prepare(`SELECT * FROM ${table}`).all());
    };
    const before = contents();
    const [{ step }] = recordingOf('format-1').rooms['running eggs'];
    expect(await clientOf(await server.start())(step)).toEqual({ refused: 'newer-format' });
    await server.stop();
    expect(contents()).toEqual(before);
  });
});
