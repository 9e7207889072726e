import { BOT_LEVELS, type BotLevel, BotMatch, type Game, type PlayerId, type Random } from '@oscurilandia/core';
import {
  attackTargets,
  ENDLESS,
  healTargets,
  moveRange,
  type TacticsCommand,
  type TacticsTypes,
  type TacticsView,
  tactics,
} from '@oscurilandia/core/games/tactics';
import { percentile, printMachine, printTable, timed } from './figures.ts';

const GAMES = 200;
/** Shares near a half need more games: with 200, chance alone moves one by 7 points. */
const BALANCE_GAMES = 600;
const CROWD = 8;
const CROWD_GAMES = 10;
const LONG_GAME_ROUNDS = 25;
const THOUGHT_LIMIT_MS = 10;
/** In percent. */
const AIMS = { againstRandom: 90, mostForOneSide: 60, endingInTime: 90 };
/** Games have no round limit here, so that none is won on a count of units. One that outlasts this has no winner. */
const MAX_COMMANDS = 5000;

type Contender = BotLevel | 'random';

interface Result {
  /** By seat. */
  contenders: Contender[];
  winner: number | undefined;
  opener: number;
  rounds: number;
}

interface Balance {
  topLeftWins: number;
  firstMoveWins: number;
  endsInTime: number;
  medianRounds: number;
}

/** The CPU time that each command took to choose, in ms, by level and number of players. */
const thoughts = new Map<string, number[]>();

function recordThought<Plan>(label: string, think: () => Plan): Plan {
  const { result, cpuMs } = timed(think);
  if (!thoughts.has(label)) thoughts.set(label, []);
  thoughts.get(label)?.push(cpuMs);
  return result;
}

/** Any legal move, attack or heal, all equally likely. The turn ends only when none is left. */
function randomCommand(view: TacticsView, random: Random): TacticsCommand {
  const legal = view.units
    .filter(({ owner }) => owner === view.turn)
    .flatMap((unit): TacticsCommand[] => [
      ...moveRange(view, unit).map((to) => ({ type: 'move' as const, unit: unit.id, to })),
      ...attackTargets(view, unit).map(({ id }) => ({ type: 'attack' as const, unit: unit.id, target: id })),
      ...healTargets(view, unit).map(({ id }) => ({ type: 'heal' as const, unit: unit.id, target: id })),
    ]);
  return legal.length > 0 ? random.pick(legal) : { type: 'endTurn' };
}

function seatOf({ tacticians }: TacticsView, player: PlayerId | null | undefined): number {
  return tacticians.findIndex(({ id }) => id === player);
}

function play(contenders: Contender[], seed: number): Result {
  const game: Game<TacticsTypes> = {
    ...tactics,
    bot(player, view, level, moment) {
      if (view.turn !== player) return undefined;
      const playsAtRandom = contenders[seatOf(view, player)] === 'random';
      if (playsAtRandom) return { command: randomCommand(view, moment.random), afterMs: 0 };
      return recordThought(`${level}, ${contenders.length} players`, () => tactics.bot?.(player, view, level, moment));
    },
  };
  const levels = contenders.map((contender) => (contender === 'random' ? 'easy' : contender));
  const bots = new BotMatch(game, levels, seed, { seed, maxRounds: ENDLESS, turnSeconds: 0 });
  const first = bots.match.view(null);
  const last = bots.run(MAX_COMMANDS).view(null);
  const winner = last.winners ? seatOf(last, last.winners[0]) : undefined;
  return { contenders, winner, opener: seatOf(first, first.turn), rounds: last.round };
}

/** Seeds count from 1, and the two change seats every game. */
function series(a: Contender, b: Contender, games: number): Result[] {
  return Array.from({ length: games }, (_, index) => play(index % 2 === 0 ? [a, b] : [b, a], index + 1));
}

function percent(results: Result[], holds: (result: Result) => boolean): number {
  return (100 * results.filter(holds).length) / results.length;
}

function winRate(bot: BotLevel, rival: Contender): number {
  return percent(
    series(bot, rival, GAMES),
    ({ contenders, winner }) => winner !== undefined && contenders[winner] === bot,
  );
}

function balance(level: BotLevel): Balance {
  const results = series(level, level, BALANCE_GAMES);
  const decided = results.filter(({ winner }) => winner !== undefined);
  const rounds = results.map((result) => result.rounds);
  return {
    topLeftWins: percent(decided, ({ winner }) => winner === 0),
    firstMoveWins: percent(decided, ({ winner, opener }) => winner === opener),
    endsInTime: percent(results, (result) => result.winner !== undefined && result.rounds <= LONG_GAME_ROUNDS),
    medianRounds: percentile(rounds, 0.5),
  };
}

function isBalanced({ topLeftWins, firstMoveWins, endsInTime }: Balance): boolean {
  const isEven = (wins: number): boolean => Math.max(wins, 100 - wins) <= AIMS.mostForOneSide;
  return isEven(topLeftWins) && isEven(firstMoveWins) && endsInTime >= AIMS.endingInTime;
}

const pairings: [BotLevel, Contender][] = [
  ...BOT_LEVELS.map((level): [BotLevel, Contender] => [level, 'random']),
  ['normal', 'easy'],
  ['hard', 'normal'],
];

printMachine();

const strengths = pairings.map(([bot, rival]) => ({ bot, rival, wins: winRate(bot, rival) }));
printTable(
  `Percent won of ${GAMES} seeded games (the aim is at least ${AIMS.againstRandom} against random play)`,
  strengths.map(({ bot, rival, wins }) => [`${bot} against ${rival}`, { wins }]),
);

const balances = BOT_LEVELS.map((level): [BotLevel, Balance] => [level, balance(level)]);
printTable(
  `Percent of ${BALANCE_GAMES} games of a level against itself (the aims are at most ${AIMS.mostForOneSide} for ` +
    `either side, and ${AIMS.endingInTime} ending within ${LONG_GAME_ROUNDS} rounds)`,
  balances,
);

// A full room is played only to be timed: the more units there are, the longer a bot thinks.
for (const level of BOT_LEVELS) {
  for (let seed = 1; seed <= CROWD_GAMES; seed++) play(Array<Contender>(CROWD).fill(level), seed);
}
printTable(
  `CPU time to choose a command, in ms (the aim is under ${THOUGHT_LIMIT_MS} at p99)`,
  [...thoughts].map(([label, ms]) => [
    label,
    { commands: ms.length, p50: percentile(ms, 0.5), p99: percentile(ms, 0.99) },
  ]),
);

// Results are the same on every machine, so they can fail the run. Times are not.
const losesToRandom = strengths.some(({ rival, wins }) => rival === 'random' && wins < AIMS.againstRandom);
if (losesToRandom || !balances.every(([, figures]) => isBalanced(figures))) process.exitCode = 1;
