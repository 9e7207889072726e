import { pino } from 'pino';
import { test as base, expect, type TestContext, vi } from 'vitest';
import { systemClock } from '../../../apps/server/src/clock.ts';
import { readSettings, type TypedSettings } from '../../../apps/server/src/settings.ts';
import { openStore } from '../../../apps/server/src/store/open-store.ts';
import type { RoomStore } from '../../../apps/server/src/store/store.ts';
import { CODE, createRoom, follow, WATCH_KEY } from './rooms.ts';

const until = (check: () => unknown) => vi.waitFor(check, { timeout: 10_000, interval: 5 });
const logOf = async (store: RoomStore, code = CODE) => (await store.load(code))?.entries.map(({ body }) => body);

/** The tests that every store must pass. `place` gives the settings of an empty one. */
export function testContract(place: (context: TestContext) => Promise<TypedSettings>) {
  /** Each test starts with one room. */
  function test(name: string, body: (store: RoomStore, reopen: () => Promise<RoomStore>) => Promise<void>) {
    base(name, async (context) => {
      const settings = readSettings(await place(context));
      const open = () => openStore(settings, systemClock, pino({ level: 'silent' }));
      let store = await open();
      context.onTestFinished(() => store.close());
      await createRoom(store);
      await body(store, async () => {
        await store.close();
        store = await open();
        return store;
      });
    });
  }

  test('finds a room by its code or its watch key, and nothing else', async (store) => {
    const found = await Promise.all([CODE, WATCH_KEY, 'XXXXXX', '', '*'].map((key) => store.find(key)));
    expect(found).toEqual([CODE, CODE, undefined, undefined, undefined]);
    expect(await store.load(CODE)).toEqual({
      watchKey: WATCH_KEY,
      snapshot: { serial: 0, body: 'empty' },
      entries: [],
    });
    expect(await store.load(WATCH_KEY)).toBeUndefined();
  });

  test('refuses a key that is taken, and a room past the limit', async (store) => {
    expect(await createRoom(store, CODE, 'OTHER')).toBe('taken');
    const codes = Array.from({ length: 1000 }, (_, index) => `R${index}`);
    const neighbour = codes.find((code) => store.partitionOf(code) === store.partitionOf(CODE));
    expect(await createRoom(store, neighbour, WATCH_KEY)).toBe('taken');
    expect(await store.create({ code: 'A', watchKey: 'B' }, '', 1)).toBe('full');
    expect(await store.create({ code: 'A', watchKey: 'B' }, '', 2)).toBe('created');
    expect(await store.find(`${neighbour}`)).toBeUndefined();
  });

  test("numbers each room's entries from 1, and tells its follower what it stored", async (store) => {
    await createRoom(store, 'OTHER', 'KEY');
    const heard = await follow(store);
    const bodies = ['plain', '', 'ñandú 🥚 عربي', 'line\r\nend\0', '"quoted" \\ /', '12', 'x'.repeat(70_000)];
    const before = Date.now();
    await Promise.all(bodies.flatMap((body) => [store.append(CODE, body), store.append('OTHER', 'elsewhere')]));
    await store.append(CODE, 'last');

    await until(() => expect(heard.entries.map(({ body }) => body)).toEqual([...bodies, 'last']));
    expect(heard.entries.map(({ serial }) => serial)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
    const times = [before, ...heard.entries.map(({ at }) => at), Date.now()];
    expect(times).toEqual(times.toSorted((a, b) => a - b));
    expect((await store.load(CODE))?.entries).toEqual(heard.entries);
    expect(await logOf(store, 'OTHER')).toHaveLength(bodies.length);
  });

  test('takes twenty thousand entries in one turn', async (store) => {
    const heard = await follow(store);
    await Promise.all(Array.from({ length: 20_000 }, (_, index) => store.append(CODE, `${index}`)));
    await until(() => expect(heard.entries.at(-1)).toMatchObject({ serial: 20_000, body: '19999' }));
  });

  test("keeps a quiet room's entries in order while another writes 20 MB around them", async (store, reopen) => {
    await createRoom(store, 'BUSY', 'KEY');
    const quiet = Array.from({ length: 40 }, (_, index) => `${index + 1}`);
    for (const body of quiet) {
      await Promise.all([store.append(CODE, body), store.append('BUSY', 'x'.repeat(500_000))]);
      await store.compact('BUSY', { serial: Number(body), body: '' }, []);
      if (body === '3') await store.compact(CODE, { serial: 2, body: '' }, []);
    }
    expect([await logOf(store), await logOf(store, 'BUSY')]).toEqual([quiet.slice(2), []]);
    const again = await reopen();
    await again.append(CODE, 'after');
    expect([await logOf(again), await logOf(again, 'BUSY')]).toEqual([[...quiet.slice(2), 'after'], []]);
  });

  test('tells nothing to a follower that has left, whose leaving spares the next', async (store) => {
    const first = await follow(store);
    first.unfollow();
    const second = await follow(store);
    first.unfollow();
    await store.append(CODE, 'a');
    await until(() => expect(second.entries).toHaveLength(1));
    expect(first.entries).toEqual([]);
  });

  test('replaces the log with a snapshot, but never with an older one or one from the future', async (store) => {
    for (const body of ['a', 'b', 'c']) await store.append(CODE, body);
    await store.compact(CODE, { serial: 2, body: 'ab' }, []);
    await store.compact(CODE, { serial: 1, body: 'a' }, []);
    await store.compact(CODE, { serial: 4, body: 'abcd' }, []);
    expect(await store.load(CODE)).toMatchObject({ snapshot: { serial: 2, body: 'ab' }, entries: [{ serial: 3 }] });

    await store.compact(CODE, { serial: 3, body: 'abc' }, []);
    await store.append(CODE, 'd');
    expect(await store.load(CODE)).toMatchObject({ snapshot: { serial: 3 }, entries: [{ serial: 4, body: 'd' }] });
  });

  test('archives a record once, even with a snapshot that is too old', async (store) => {
    const stale = { serial: 0, body: 'stale' };
    await store.compact(CODE, stale, [
      { kind: 'result', key: '1', body: 'first' },
      { kind: 'replay', key: '1/1', body: 'replay' },
    ]);
    await store.compact(CODE, stale, [
      { kind: 'result', key: '1', body: 'again' },
      { kind: 'result', key: '2', body: 'second' },
    ]);
    expect([await store.record(CODE, 'result', '1'), await store.record(CODE, 'result', '2')]).toEqual([
      'first',
      'second',
    ]);
    expect(await store.record(CODE, 'race', '1')).toBeUndefined();
    expect(await store.record(CODE, 'replay', '1/1')).toBe('replay');
    expect(await store.record(CODE, 'replay', '1')).toBeUndefined();
  });

  test('keeps what was appended just before it closed', async (store, reopen) => {
    const appending = store.append(CODE, 'a');
    const again = await reopen();
    await appending;
    await again.append(CODE, 'b');
    expect(await logOf(again)).toEqual(['a', 'b']);
  });

  test('deletes unused rooms whole, and a late write does not bring one back', async (store) => {
    await Promise.all(Array.from({ length: 250 }, (_, index) => createRoom(store, `R${index}`, `W${index}`)));
    const record = { kind: 'result', key: '1', body: 'old' } as const;
    await store.append(CODE, 'old');
    await store.compact(CODE, { serial: 0, body: '' }, [record]);
    const heard = await follow(store);
    const cutoff = Date.now() + 1;
    await until(() => expect(Date.now()).toBeGreaterThan(cutoff));
    await store.append('R7', 'fresh');

    expect(await store.sweep(cutoff)).toBe(250);
    expect(await logOf(store, 'R7')).toEqual(['fresh']);
    await until(() => expect(heard.losses).toBe(1));
    await store.append(CODE, 'late');
    await store.compact(CODE, { serial: 1, body: 'late' }, [record]);
    expect([await store.load(CODE), await store.find(WATCH_KEY)]).toEqual([undefined, undefined]);

    expect(await createRoom(store)).toBe('created');
    expect([await logOf(store), await store.record(CODE, 'result', '1')]).toEqual([[], undefined]);
  });

  test('counts a node that beats among the living', async (store) => {
    expect(await store.partitionOf(CODE).heartbeat('north')).toEqual(['north']);
  });
}
