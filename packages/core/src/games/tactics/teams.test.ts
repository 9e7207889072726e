import * as v from 'valibot';
import { expect, test } from 'vitest';
import { Random } from '../../random.ts';
import { carryOut, eventIn, tactics, unitsAfter } from './index.ts';
import { MAX_SCENES } from './replay.ts';
import { at, battleOf, endTurns, start, wielder } from './testing/scenes.ts';

function teamMatch(...teams) {
  const players = teams.map((team, seat) => ({ id: 'abcd'[seat], team, loadout: v.parse(tactics.loadout, {}) }));
  return tactics.start({ players, options: v.parse(tactics.options, { seed: 1, size: 7 }), earlierMatches: 0 }, at());
}
const resign = (match, player) => match.play(player, { type: 'resign' }, at());
const ranksOf = (match) => Object.fromEntries(match.standings().map(({ player, rank }) => [player, rank]));

test('allies heal one another and cannot attack one another', () => {
  const battle = battleOf([
    wielder('a', 'sword', [0, 0], { team: 0 }),
    wielder('b', 'sword', [0, 1], { team: 0, hp: 10 }),
    wielder('a', 'staff', [1, 1], { team: 0 }),
    wielder('c', 'sword', [1, 0], { team: 1, hp: 10 }),
  ]);
  const answer = (type, unit, target) => carryOut(battle, 'a', { type, unit, target }).error ?? 'ok';
  expect([answer('attack', 0, 1), answer('attack', 0, 3)]).toEqual(['not-an-enemy', 'ok']);
  expect([answer('heal', 2, 1), answer('heal', 2, 3)]).toEqual(['ok', 'not-an-ally']);
});

test('a team wins together once its rivals are out, even a member who went out first', () => {
  const match = teamMatch(0, 1, 0, 1);
  for (const player of 'ab') resign(match, player);
  expect(match.isOver()).toBe(false);
  resign(match, 'd');
  expect(match.view(null).winners).toEqual(['a', 'c']);
  expect(ranksOf(match)).toEqual({ a: 1, c: 1, b: 3, d: 3 });
});

test('players who are all on one team each stand alone', () => {
  const match = teamMatch(1, 1, 1);
  resign(match, 'a');
  expect(match.isOver()).toBe(false);
  expect(match.view(null).tacticians.filter((tactician) => 'team' in tactician)).toEqual([]);
});

test('bots in teams play to a shared win, and the replay ends on the same field', () => {
  const match = teamMatch(0, 1, 0, 1);
  const moment = { now: 0, random: new Random(1) };
  while (!match.isOver()) {
    const view = match.view(null);
    expect(match.play(view.turn, tactics.bot(view.turn, view, 'hard', moment).command, moment).ok).toBe(true);
  }
  const { winners, units } = match.view(null);
  expect(['a,c', 'b,d']).toContain(winners.join());
  expect(match.ending()).toMatchObject({ reason: 'hero-fell', counts: true });
  const [replay] = match.takeReplays();
  const total = (rows, key) => rows.reduce((sum, row) => sum + (row[key] ?? 0), 0);
  expect(total(Object.values(match.ending().facts.players), 'damage')).toBe(total(replay.scenes, 'damage'));
  const last = replay.scenes.reduce((before, scene) => unitsAfter(before, eventIn(scene, before)), replay.units);
  const seen = (all) => all.map(({ moved, acted, ...unit }) => unit);
  expect(seen(last)).toEqual(seen(units));
});

test('the replay of an endless battle keeps its latest scenes', () => {
  const match = start('ab', { maxRounds: -1 });
  endTurns(match, MAX_SCENES + 100);
  match.end(at());
  const [{ scenes }] = match.takeReplays();
  expect([scenes.length, scenes.at(-1).round]).toEqual([MAX_SCENES, match.view(null).round]);
});

test.each([
  ['host-ended', false, (match) => match.end(at())],
  ['round-limit', false, (match) => endTurns(match, 2)],
  ['resigned', true, (match) => resign(match, 'a')],
  ['left', true, (match) => match.leave('a', at())],
])('a battle with no blows that ends as %s counts: %s', (reason, counts, finish) => {
  const match = start('ab', { maxRounds: 1 });
  finish(match);
  expect(match.ending()).toMatchObject({ reason, counts });
});
