import { carryOut } from '@oscurilandia/core/games/tactics';
import { expect, test } from 'vitest';
import { battleOf, wielder } from '../../../../../packages/core/src/games/tactics/testing/scenes.ts';
import { AFTERGLOW_MS, Timeline } from './timeline.ts';

const battle = battleOf([wielder('a', 'sword', [0, 0], { hp: 5 }), wielder('b', 'sword', [0, 1])]);
const { events } = carryOut(battle, 'a', { type: 'attack', unit: 0, target: 1 });

test('a strike, its counter and the fall play in turn, each from where the last left off', () => {
  const timeline = new Timeline();
  const beats = timeline.add(events, battle.units, 0, 1);
  const seen = beats.map(({ startsAt }) => timeline.current(startsAt));
  expect(seen.map(({ event, units }) => [event.type, ...units.map(({ hp }) => hp)])).toEqual([
    ['strike', 5, 50],
    ['counter', 5, 40],
    ['fall', 0, 40],
  ]);
  const end = beats[2].startsAt + beats[2].duration;
  expect(timeline.current(end)).toBeUndefined();
  expect(timeline.showing(end + AFTERGLOW_MS)).toEqual([]);
});

test('the picture stays within two seconds of a bot that attacks without pause', () => {
  const timeline = new Timeline();
  for (let time = 0; time < 30_000; time += 450) {
    expect(timeline.add(events, battle.units, time, 1)[0].startsAt - time).toBeLessThan(2000);
  }
});

test('at a pace of 0 the view is drawn at once', () => {
  const timeline = new Timeline();
  timeline.add(events, battle.units, 0, 0);
  expect(timeline.current(0)).toBeUndefined();
});
