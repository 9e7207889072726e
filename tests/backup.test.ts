import { spawn } from 'node:child_process';
import { copyFileSync, existsSync, readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type TestContext, test } from 'vitest';
import { copyToNewFile } from '../apps/server/src/store/sqlite-backup.ts';
import { Database } from '../apps/server/src/store/sqlite-database.ts';
import { FIXTURES } from './compatibility/exchange.ts';
import { inMatch } from './support/party.ts';
import { endOf } from './support/program.ts';
import { temporaryFolder } from './support/scope.ts';
import { BUILT_SERVER, ServerProcess } from './support/server-process.ts';
import { serving } from './support/serving.ts';

const start = (args, env) => spawn(process.execPath, [BUILT_SERVER, ...args], { env });
const run = (args, env = {}) => endOf(start(args, env));
const databaseOf = ({ dataDir }) => join(dataDir, 'oscurilandia.sqlite');
const refusal = (reason) => ({ status: 1, stderr: expect.stringMatching(reason) });

async function stoppedWithRoom(context: TestContext) {
  const { server } = await serving();
  const room = await server.createRoom();
  await server.stop();
  return { server, room, env: { DATA_DIR: server.dataDir }, file: join(temporaryFolder(context), 'rooms.sqlite') };
}

test('a backup taken during play ends, and restores the seats and the board as they were', async (context) => {
  const { server, players } = await inMatch();
  const [ana, ben] = players;
  const file = join(temporaryFolder(context), 'game night.sqlite');
  await ana.throwAt(1, 2);
  const before = await ana.sync();

  let outcome: unknown;
  void run(['backup', file], { DATA_DIR: server.dataDir }).then((end) => (outcome = end));
  while (!outcome) await server.health();
  expect(outcome).toEqual({ status: 0, stdout: '', stderr: 'Backed up 1 room.\n' });
  expect(statSync(file).mode & 0o077).toBe(0);
  expect(await ben.throwAt(2, 2)).toMatchObject({ ok: true });

  const restore = ['restore', file, '--data-dir', server.dataDir];
  expect(await run(restore)).toMatchObject(refusal('Stop it first'));
  server.hangUp();
  await server.stop();
  const replaced = readFileSync(databaseOf(server));
  const [, folder] = /is now in (.*)\./.exec((await run(restore)).stderr);
  expect(readFileSync(databaseOf({ dataDir: folder })).equals(replaced)).toBe(true);

  await server.start();
  const { state } = await server.join(ana.auth);
  expect([state.you, state.phase, state.view.board]).toEqual([before.you, 'playing', before.view.board]);
  expect(state.players.map(({ score }) => score)).toEqual(before.players.map(({ score }) => score));
});

test('a backup can be piped out of one container and into another', async (context) => {
  const { server, room } = await stoppedWithRoom(context);
  const dataDir = join(temporaryFolder(context), 'new');
  const restore = start(['restore', '-'], { DATA_DIR: dataDir });
  start(['--data-dir', server.dataDir, 'backup', '-'], {}).stdout.pipe(restore.stdin);

  expect(await endOf(restore)).toMatchObject({ status: 0, stderr: 'Restored 1 room.\n' });
  const { server: restored } = await serving({ dataDir });
  expect((await restored.join({ room })).state.code).toBe(room);
});

test('a backup that cannot be made says why, and overwrites nothing', async (context) => {
  const { env, file } = await stoppedWithRoom(context);
  writeFileSync(file, 'precious');

  expect(
    await Promise.all([
      run(['backup', file], env),
      run(['backup', `${file}2`], { DATA_DIR: temporaryFolder(context) }),
      run(['backup', `${file}2`], { ...env, REDIS_URL: 'redis://127.0.0.1:1' }),
    ]),
  ).toMatchObject([refusal('that file exists'), refusal('Set DATA_DIR'), refusal('REDIS_URL')]);
  expect(readFileSync(file, 'utf8')).toBe('precious');
});

test.for([
  ['empty', (file) => truncateSync(file, 0), 'it is empty'],
  ['cut short', (file) => truncateSync(file, 9000), 'damaged'],
  ['short of its last bytes', (file) => truncateSync(file, statSync(file).size - 9), 'cut short'],
  ['text', (file) => writeFileSync(file, 'name,points\n'.repeat(99)), 'not a SQLite database'],
  ['from a later release', (file) => new Database(file).exec('PRAGMA file.user_version = 999').close(), '999'],
])('a backup that is %s is refused, and the rooms stay', async ([, spoil, reason], context) => {
  const { server, room, env, file } = await stoppedWithRoom(context);
  const files = readdirSync(server.dataDir);
  writeFileSync(file, readFileSync(databaseOf(server)));
  spoil(file);

  expect(await run(['restore', file], env)).toMatchObject(refusal(reason));
  expect(readdirSync(server.dataDir)).toEqual(files);
  await server.start();
  expect((await server.join({ room })).state.code).toBe(room);
});

test('a server does not start on a database cut to nothing, and leaves its log alone', async (context) => {
  const { server } = await stoppedWithRoom(context);
  truncateSync(databaseOf(server), 0);
  writeFileSync(`${databaseOf(server)}-wal`, 'the latest moves');

  await expect(server.start()).rejects.toThrow(/DATA_DIR.*cut to 0 bytes\. Restore a backup, or delete it/);
  expect(readFileSync(`${databaseOf(server)}-wal`, 'utf8')).toBe('the latest moves');
});

test('a server does not start on a database that lacks its last bytes', async (context) => {
  const { server } = await stoppedWithRoom(context);
  truncateSync(databaseOf(server), statSync(databaseOf(server)).size - 3000);
  await expect(server.start()).rejects.toThrow(/is cut to \d+ bytes\. Restore a backup/);
});

test('a killed server’s database is restored with its latest rooms, also once replaced, and refused without them', async (context) => {
  const server = await new ServerProcess(context).start();
  for (let count = 0; count < 5; count++) await server.createRoom();
  await server.stop('SIGKILL');
  const alone = join(temporaryFolder(context), 'alone.sqlite');
  copyFileSync(databaseOf(server), alone);
  const into = (dataDir, file) => run(['restore', file, '--data-dir', dataDir]);
  const elsewhere = temporaryFolder(context);

  expect(await into(elsewhere, alone)).toMatchObject(refusal('lacks the -wal file'));
  expect((await into(elsewhere, databaseOf(server))).stderr).toBe('Restored 5 rooms.\n');
  const [, replaced] = /is now in (.*)\./.exec((await into(server.dataDir, databaseOf({ dataDir: elsewhere }))).stderr);
  expect((await into(elsewhere, databaseOf({ dataDir: replaced }))).stderr).toMatch('Restored 5 rooms.');
});

function changeBytes(file, from, to) {
  const bytes = readFileSync(file);
  bytes.write(to, bytes.lastIndexOf(from));
  writeFileSync(file, bytes);
}

test('a backup in which one digit has changed is refused, and its room is named', async (context) => {
  const { server, room, env, file } = await stoppedWithRoom(context);
  await run(['backup', file], env);
  changeBytes(file, ':0,', ':7,');
  const before = readFileSync(databaseOf(server));

  expect(await run(['restore', file], env)).toMatchObject(refusal(`${room}: It has changed`));
  expect(readFileSync(databaseOf(server)).equals(before)).toBe(true);
});

test('a damaged room is named by backup and restore, says so to players, and takes no other with it', async (context) => {
  const { server, room, env, file } = await stoppedWithRoom(context);
  changeBytes(databaseOf(server), '{"format"', '["format"');
  await server.start();
  const sound = await server.createRoom();
  await server.stop();
  const named = `${room}: What is stored of it is damaged`;

  expect(await run(['backup', file], env)).toMatchObject({ status: 0, stderr: expect.stringMatching(named) });
  expect(await run(['restore', file], env)).toMatchObject(refusal(`${named}.*\n.*--force`));
  expect(await run(['restore', file, '--force'], env)).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(named),
  });
  await server.start();
  await expect(server.join({ room })).rejects.toThrow('room-damaged');
  expect((await server.join({ room: sound })).state.code).toBe(sound);
});

test.for(readdirSync(FIXTURES).filter((name) => name.startsWith('format-')))(
  'a database of %s is restored, and its backup has every room',
  async (format, context) => {
    const env = { DATA_DIR: temporaryFolder(context) };
    const file = join(temporaryFolder(context), 'old.sqlite');
    copyFileSync(databaseOf({ dataDir: join(FIXTURES, format) }), file);
    const { rooms } = JSON.parse(readFileSync(join(FIXTURES, format, 'recording.json'), 'utf8'));
    // A fixture is a whole copy of a running server's database, so it gets the mark that a backup would.
    const database = new Database(file);
    database.pragma('application_id = 0');
    database.close();

    expect((await run(['restore', file], env)).stderr).toBe(`Restored ${Object.keys(rooms).length} rooms.\n`);
    expect((await run(['backup', `${file}2`], env)).stderr).toBe(`Backed up ${Object.keys(rooms).length} rooms.\n`);
  },
);

test('a copy that fails part of the way leaves no file to block the next', async (context) => {
  const folder = temporaryFolder(context);
  await expect(copyToNewFile(folder, join(folder, 'rooms.sqlite'))).rejects.toThrow('EISDIR');
  expect(existsSync(join(folder, 'rooms.sqlite'))).toBe(false);
});
