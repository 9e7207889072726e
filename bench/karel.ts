import { Random } from '@oscurilandia/core';
import { type KarelTypes, karel, LIMITS } from '@oscurilandia/core/games/karel';
import * as v from 'valibot';
import { percentile, printTable, timed } from './figures.ts';

/** What the worst Karel programs cost the server, beside an ordinary one. A room yields between runs. */

const WARM_UP_ROUNDS = 50;
const ROUNDS = 200;
const SOCKET_MESSAGE_LENGTH = 32_000;

const side = LIMITS.mapSide;
const ROCKY_MAP = ['>'.padEnd(side, '.'), ...Array<string>(side - 1).fill('o'.repeat(side))].join('\n');
const OPEN_MAP = [
  '>'.padEnd(side, '.'),
  ...Array<string>(side - 2).fill('.'.repeat(side)),
  'o'.padStart(side, '.'),
].join('\n');

const FUNCTION_NAMES = Array.from({ length: LIMITS.functions }, (_, index) => `f${index}`);

const PROGRAMS: Record<string, string> = {
  'ordinary program': 'while (frontIsClear()) { move() }; repeat (3) { turnLeft() }; pickRock()',
  'endless empty loop': 'while (noRockInBag()) {}',
  'endless walk': 'while (noRockInBag()) { move(29); turnLeft(); turnLeft() }',
  'endless recursion': `f0() { ${'repeat (1) {'.repeat(31)} f0() ${'}'.repeat(31)} } f0()`,
  'endless showInformation': 'while (noRockInBag()) { showInformation() }',
  'longest source': 'move();'.repeat(LIMITS.sourceLength / 'move();'.length),
  'every kept function': FUNCTION_NAMES.map((name) => `${name}()`).join(';'),
  'oversized source': 'move();'.repeat(SOCKET_MESSAGE_LENGTH / 'move();'.length),
};

const OPTIONS = v.parse(karel.options, {});
const moment = { now: 0, random: new Random('bench') };

function savedRace(map: string): KarelTypes['saved'] {
  const players = Array.from({ length: karel.seats.max }, (_, seat) => ({ id: `p${seat}`, team: null, loadout: {} }));
  const match = karel.start({ players, options: v.parse(karel.options, { map }), earlierMatches: 0 }, moment);
  for (const name of FUNCTION_NAMES) {
    match.play('p0', { type: 'run', source: `${name}() {${'turnLeft();'.repeat(9)}}` }, moment);
  }
  return match.save();
}

const rocky = savedRace(ROCKY_MAP);
const openView = karel.restore(savedRace(OPEN_MAP), { ...OPTIONS, map: OPEN_MAP }).view('p0');

const cases = [
  ...Object.entries(PROGRAMS).map(([name, source]) => ({
    name,
    work: () => JSON.stringify(karel.restore(rocky, OPTIONS).play('p0', { type: 'run', source }, moment)),
  })),
  { name: 'bot move, open map', work: () => JSON.stringify(karel.bot?.('p0', openView, 'hard', moment)) },
].map((entry) => ({ ...entry, times: [] as number[] }));

// The cases take turns, so that a busy moment on the machine falls on all of them alike.
for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
  for (const { work, times } of cases) {
    const { wallMs } = timed(work);
    if (round >= 0) times.push(wallMs);
  }
}

const ordinary = percentile(cases[0]?.times ?? [], 0.5);
printTable(
  `One move in a race of ${karel.seats.max} on a ${side}×${side} map, median of ${ROUNDS}`,
  cases.map(({ name, work, times }) => {
    const ms = percentile(times, 0.5);
    return [name, { ms, '× ordinary': ms / ordinary, bytes: work().length }];
  }),
);
