import { BOT_LEVELS, type BotLevel, BotMatch, type Game } from '@oscurilandia/core';
import { type SimplewarsTypes, simplewars } from '@oscurilandia/core/games/simplewars';
import { percentile, printMachine, printTable, timed } from './figures.ts';

const GAMES = 200;
const MAX_MOVES = 1000;
const LEAST_SCORE = 0.75;
const THOUGHT_LIMIT_MS = 10;
const PAIRINGS: [stronger: BotLevel, weaker: BotLevel][] = [
  ['normal', 'easy'],
  ['hard', 'normal'],
];

interface Thought {
  level: BotLevel;
  wallMs: number;
  cpuMs: number;
}

const thoughts: Thought[] = [];

/** The game, with a stopwatch on every move that a bot chooses. */
const timedGame: Game<SimplewarsTypes> = {
  ...simplewars,
  bot(seat, view, level, moment) {
    const { result: plan, wallMs, cpuMs } = timed(() => simplewars.bot?.(seat, view, level, moment));
    if (plan) thoughts.push({ level, wallMs, cpuMs });
    return plan;
  },
};

/** Each seed's board is played twice, once from each side. A draw scores half. */
function playPairing(level: BotLevel, rival: BotLevel): { won: number; drawn: number; lost: number; score: number } {
  const tally = { won: 0, drawn: 0, lost: 0 };
  for (let game = 0; game < GAMES; game++) {
    const movesFirst = game % 2 === 0;
    const bots = new BotMatch(timedGame, movesFirst ? [level, rival] : [rival, level], Math.floor(game / 2));
    const { result } = bots.run(MAX_MOVES).view(null);
    if (!result) throw new Error(`Game ${game} of ${level} against ${rival} did not end`);
    if (result.winner === null) tally.drawn++;
    else if (result.winner === (movesFirst ? 'p1' : 'p2')) tally.won++;
    else tally.lost++;
  }
  return { ...tally, score: (tally.won + tally.drawn / 2) / GAMES };
}

function thoughtTimes(level: BotLevel): { moves: number; p50: number; p99: number; cpuP99: number } {
  const own = thoughts.filter((thought) => thought.level === level);
  const wall = own.map(({ wallMs }) => wallMs);
  const cpu = own.map(({ cpuMs }) => cpuMs);
  return { moves: own.length, p50: percentile(wall, 0.5), p99: percentile(wall, 0.99), cpuP99: percentile(cpu, 0.99) };
}

const scores = PAIRINGS.map(([level, rival]) => [`${level} against ${rival}`, playPairing(level, rival)] as const);
const times = BOT_LEVELS.map((level) => [level, thoughtTimes(level)] as const);

printMachine();
printTable(`Scores over ${GAMES} seeded games with sides swapped (the aim is at least ${LEAST_SCORE})`, scores);
printTable(`Thought per move in ms, elapsed and CPU (the aim is under ${THOUGHT_LIMIT_MS} at p99)`, times);

// Scores are the same on every machine, so they can fail the run. Times are not.
if (scores.some(([, { score }]) => score < LEAST_SCORE)) process.exitCode = 1;
