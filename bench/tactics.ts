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

const GAMES = 200;
/** Shares near a half need more games: with 200, chance alone moves one by 7 points. */
const BALANCE_GAMES = 600;
const LONG_GAME_ROUNDS = 25;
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
      const playsAtRandom = view.turn === player && contenders[seatOf(view, player)] === 'random';
      if (playsAtRandom) return { command: randomCommand(view, moment.random), afterMs: 0 };
      return tactics.bot?.(player, view, level, moment);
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

function share(results: Result[], holds: (result: Result) => boolean): string {
  return `${((100 * results.filter(holds).length) / results.length).toFixed(1)}%`;
}

function strength(bot: BotLevel, rival: Contender): object {
  const results = series(bot, rival, GAMES);
  return { wins: share(results, ({ contenders, winner }) => winner !== undefined && contenders[winner] === bot) };
}

function balance(level: BotLevel): object {
  const results = series(level, level, BALANCE_GAMES);
  const rounds = results.map((result) => result.rounds).sort((a, b) => a - b);
  return {
    'top left wins': share(results, ({ winner }) => winner === 0),
    'first move wins': share(results, ({ winner, opener }) => winner === opener),
    [`ends within ${LONG_GAME_ROUNDS} rounds`]: share(results, (result) => result.rounds <= LONG_GAME_ROUNDS),
    'median rounds': rounds[rounds.length / 2],
  };
}

const pairings: [BotLevel, Contender][] = [
  ...BOT_LEVELS.map((level): [BotLevel, Contender] => [level, 'random']),
  ['normal', 'easy'],
  ['hard', 'normal'],
];

console.log(`Strength, ${GAMES} games each. The aim: at least 90% against random play.`);
console.table(Object.fromEntries(pairings.map(([bot, rival]) => [`${bot} against ${rival}`, strength(bot, rival)])));
console.log(
  `Balance, ${BALANCE_GAMES} games of each level against itself. The aims: 40% to 60%, and 90% ending in time.`,
);
console.table(Object.fromEntries(BOT_LEVELS.map((level) => [level, balance(level)])));
