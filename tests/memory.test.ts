import { Random } from '@oscurilandia/core';
import { catalog } from '@oscurilandia/core/catalog';
import { Room } from '@oscurilandia/core/room';
import { expect, test } from 'vitest';
import { weightOf } from '../apps/server/src/live/room-costs.ts';
import { TestRoom } from '../packages/core/src/room/testing/test-room.ts';
import { heapInUse } from './support/garbage.ts';
import { WAYS_TO_PLAY, type WayToPlay } from './support/heaviest.ts';

/** As docs/protocol.md states them, in characters. */
const MOST = { answers: 1_000_000, seats: 1_400_000, match: 4_000_000 };
const NEWCOMERS = 220;
/** What a reading of the heap is good to. */
const NOISE_BYTES = 300_000;

const sizeOf = (value) => JSON.stringify(value).length;

/** A full room, through which more people pass than a match admits. Each plays a little, and then gives way to another. */
function churned({ game, options, heavyMoves }: WayToPlay, random: Random): TestRoom {
  const table = new TestRoom(Array.from({ length: 50 }, (_, seat) => `First ${seat}`));
  const { room } = table;
  expect(table.command('p1', 'configure', { game: game.id, options })).toEqual({ ok: true });
  let accepted = 0;
  const play = (seat, turn) => {
    const moment = { now: room.clock.state.now, random };
    const planned = room.viewerOf(seat) && game.bot?.(seat, room.viewFor(seat), 'easy', moment)?.command;
    for (const move of [...heavyMoves(turn), ...(planned ? [planned] : [])]) {
      accepted += Number(table.move(seat, move).ok);
    }
  };
  const keepPlaying = () => room.phase === 'playing' || expect(table.command('p1', 'start')).toEqual({ ok: true });
  for (let turn = 0; turn < NEWCOMERS; turn++) {
    keepPlaying();
    table.wait(turn === 0 ? 3000 : random.between(0, 200));
    const guests = room.seating.seated.slice(1).map(({ id }) => id);
    for (const seat of [guests[0], random.pick(guests)].slice(0, heavyMoves(0).length > 0 ? 1 : 2)) play(seat, turn);
    table.command(guests[0], 'leave');
    table.arrive(`Newcomer ${turn}`);
  }
  // A mode may deal most of what it holds only in its second stage.
  table.wait(10_000);
  keepPlaying();
  expect([accepted > 0, table.faults]).toEqual([true, []]);
  return table;
}

/** Refused commands, which cost a guest nothing, under the longest ids and from seat after seat. */
function flood(table: TestRoom, random: Random): void {
  for (const { id: seat } of table.room.seating.seated.slice(1, 21)) {
    for (let count = 0; count < 250; count++) {
      const id = `${count}`.padEnd(64, random.pick(['x', 'ж', '\u0001']));
      table.append({ type: 'command', seat, id, command: { type: 'start' } }, 10);
    }
    if (random.fraction() < 0.3) table.command(seat, 'leave');
  }
}

/** Looking at a match can make it build what it had only saved. */
function lookedAt(room: Room): Room {
  for (const { id } of room.seating.state.seats) room.viewFor(id);
  room.save();
  return room;
}

function heapOf(make: () => unknown): number {
  const held = [make()];
  const withIt = heapInUse();
  held.pop();
  return withIt - heapInUse();
}

function expectCounted(snapshot: string, copies: number): void {
  const load = () => lookedAt(new Room(JSON.parse(snapshot), catalog));
  const heap = heapOf(() => Array.from({ length: copies }, load));
  expect(heap).toBeGreaterThan((copies * snapshot.length) / 4);
  expect(heap).toBeLessThan(copies * weightOf(load(), snapshot) + NOISE_BYTES);
}

test.for(WAYS_TO_PLAY.map((way) => [way.title, way] as const))(
  'through churn and long ids, a room of %s stays within its bounds, and holds no more than it is counted for',
  ([title, way]) => {
    const random = new Random(title);
    let weight = 0;
    const heap = heapOf(() => {
      const table = churned(way, random);
      const { room } = table;
      expect(sizeOf(room.save().matches)).toBeLessThan(MOST.match);
      expectCounted(JSON.stringify(room.save()), 4);

      flood(table, random);
      const { seats } = room.seating.state;
      const answers = seats.reduce((sum, { answersSize }) => sum + answersSize, 0);
      expect(answers).toBeGreaterThan(MOST.answers / 2);
      expect(answers).toBeLessThanOrEqual(MOST.answers);
      expect(sizeOf(seats)).toBeLessThan(MOST.seats);
      const snapshot = JSON.stringify(room.save());
      expectCounted(snapshot, 1);
      weight = weightOf(room, snapshot);
      return lookedAt(room);
    });
    expect(heap).toBeLessThan(weight + NOISE_BYTES);
  },
);
