import { type BotPlan, type Cell, cellAtIndex, type Ms, type Random, type ScriptedSeat } from '@oscurilandia/core';
import {
  type ChaseView,
  type EggsTypes,
  type EggsView,
  type HideView,
  type HuntView,
  isLegalParking,
  type Parking,
  type Reading,
  randomParking,
  readPlaza,
  waitAfter,
} from '@oscurilandia/core/games/eggs';
import { appealOfCells, bestCell, type Temperament } from '../../packages/core/src/games/eggs/bot.ts';
import { pickCells, planHideMove } from '../../packages/core/src/games/eggs/modes/hide/bot.ts';
import { planChase, withSpecials } from '../../packages/core/src/games/eggs/modes/party/bot.ts';
import { oddsFromWounds, oddsOneByOne } from '../../packages/core/src/games/eggs/odds.ts';

export type Person = ScriptedSeat<EggsTypes>;
type Plan = BotPlan<EggsTypes> | undefined;
/** Where to throw, if anywhere. */
type Aim = (view: EggsView, reading: Reading, random: Random) => Cell | undefined;

const AIM_MS: [Ms, Ms] = [350, 700];
const READING_MS: Ms = 300;
/** Nobody's clue reading helps with the limousine, so all are as good at it. */
const LIMOUSINE_STRAY = 3.5;
const READER: Temperament = { aimMs: AIM_MS, followsUp: 1, heedsClues: 1, combines: false };

/** Someone at a person's pace, who does not change their mind once aiming. */
function person(temperament: Temperament, aim: Aim = aimLike(temperament), heeds = 1): Person {
  return {
    // As on the page, a reload is counted from when its landing is heard of.
    rest(seat, { tallies, options, opensAt, limousine }, { now }): Ms {
      const hasHitVehicle = !limousine && (tallies[seat]?.streak ?? 0) > 0;
      return now < opensAt ? opensAt - now : Math.max(0, waitAfter(hasHitVehicle, options) - options.flightMs);
    },
    plan(seat, shown, moment): Plan {
      const { now, random } = moment;
      const view = random.fraction() < heeds ? shown : { ...shown, clues: undefined };
      if (view.endedAt !== null || view.eggsLeft === 0) return undefined;
      if (view.limousine)
        return planChase(view as EggsView & ChaseView, random.between(...AIM_MS), LIMOUSINE_STRAY, moment);
      if (view.stage) {
        const plan = planHideMove(seat, view as HideView, 'normal', moment);
        if (plan?.command.type !== 'aim') return plan;
        return { ...plan, command: { type: 'aim', cells: pickCells(view as HideView, temperament, random) } };
      }
      const reading = readPlaza(view);
      const target = aim(view, reading, random);
      if (!target) return undefined;
      const grounds = groundsFor(reading, target);
      const afterMs = random.between(...temperament.aimMs) + (grounds === 'clue' ? READING_MS : 0);
      const plan = { command: { type: 'throw' as const, ...target }, afterMs };
      return view.smears ? withSpecials(plan, seat, view as HuntView, now) : plan;
    },
  };
}

function aimLike(temperament: Temperament): Aim {
  return (view, reading, random) => bestCell(appealOfCells(view, reading, temperament, random), reading, random);
}

const aimAtGoodOdds: Aim = (_view, reading, random) => {
  const odds = oddsOneByOne(reading).map((chance) => (chance >= 0.5 ? chance : 0));
  return bestCell(odds, reading, random);
};

/** What, if anything, on the plaza points at a cell. */
export function groundsFor(reading: Reading, { row, column }: Cell): 'hit' | 'clue' | 'none' {
  const cell = row * reading.grid.columns + column;
  if (oddsFromWounds(reading)[cell]) return 'hit';
  return reading.status[cell] === 'spotted' || reading.clues.some(({ among }) => among.includes(cell))
    ? 'clue'
    : 'none';
}

/** Throws at the best odds that single clues give. */
export const reader = person(READER);
/** Follows up hits, and for half of its throws sees no clues at all. */
export const casual = person(READER, undefined, 0.5);
/** The same on the page, which keeps every egg off a cell that is cleared. */
export const guidedCasual = person({ ...READER, heedsClues: 0.5 });
/** The same in their first match, when it takes them twice as long to aim. */
export const newcomer = person({ ...READER, heedsClues: 0.5, aimMs: [2 * AIM_MS[0], 2 * AIM_MS[1]] });
/** Never searches: throws only at odds of a half or better, and looks again at every landing. */
export const waiter = person(READER, aimAtGoodOdds);

/** Takes good odds and uses specials well, and otherwise throws where it is sure to miss. */
export const misser = person(READER, (view, reading, random) => {
  const { status, grid } = reading;
  const empty = status.findIndex((known) => known === 'cleared' || known === 'missed');
  if (view.special || empty < 0) return aimLike(READER)(view, reading, random);
  return aimAtGoodOdds(view, reading, random) ?? cellAtIndex(grid, empty);
});

/** Pays no heed even to its own hits. */
export const guesser = person(READER, (view, _reading, random) => {
  const reading = readPlaza({ ...view, clues: [] });
  return bestCell(
    reading.status.map((known) => Number(known === 'open')),
    reading,
    random,
  );
});

/** A Hard bot that parks only where `isChosen` says. */
function parker(isChosen: (vehicle: Parking, last: Cell) => boolean): Person {
  return {
    plan(seat, view, moment): Plan {
      const plan = planHideMove(seat, view as HideView, 'hard', moment);
      if (plan?.command.type !== 'park') return plan;
      const { grid } = readPlaza(view);
      const place = (index: number): Parking => {
        for (;;) {
          const vehicle = randomParking(grid, moment.random)[index] as Parking;
          const last = { row: grid.rows - (index === 0 ? 3 : 1), column: grid.columns - (index === 0 ? 1 : 2) };
          if (isChosen(vehicle, last)) return vehicle;
        }
      };
      for (;;) {
        const vehicles = [place(0), place(1)];
        if (isLegalParking(grid, vehicles)) return { ...plan, command: { type: 'park', vehicles } };
      }
    },
  };
}

export const cornerParker = parker(({ row, column }, last) => row % last.row === 0 && column % last.column === 0);
/** Lengthwise along an edge, where the fewest cells touch it. */
export const edgeParker = parker(({ kind, row, column }, last) =>
  kind === 'K' ? column % last.column === 0 : row % last.row === 0,
);
