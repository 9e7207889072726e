import { type Cell, type Ms, type PlayerId, Random, surroundings } from '@oscurilandia/core';
import { type EggsView, eggs, gridOf } from '@oscurilandia/core/games/eggs';
import { provenCells } from '@oscurilandia/core/games/eggs/solver';
import * as v from 'valibot';
import { percentile } from '../figures.ts';
import { mean, type Row } from './matches.ts';

/** How a crew plays Lookouts. Each member listens and calls at once, as people do. */
interface Crew {
  /** From one egg in a yard to the next: the lookout reads and calls, and the thrower finds the cell. */
  nextEggMs(random: Random): Ms;
  aim(watched: NonNullable<EggsView['watching']>, random: Random): Cell;
}

const freeCells = ({ board }: { board: string[] }): Cell[] =>
  board.flatMap((line, row) => [...line].flatMap((sign, column) => (sign === '.' ? { row, column } : [])));
const isFree = ({ board }: { board: string[] }, { row, column }: Cell): boolean => board[row]?.[column] === '.';

/** Takes about 3 s a call, and one call in ten is heard as a cell beside it. */
const shouters: Crew = {
  nextEggMs: (random) => random.between(2000, 4000),
  aim(watched, random) {
    const [called] = provenCells(watched, 2);
    if (!called) throw new Error('A yard needed a guess');
    const beside = surroundings(gridOf(watched.board), called).filter((cell) => isFree(watched, cell));
    return beside.length > 0 && random.fraction() < 0.1 ? random.pick(beside) : called;
  },
};

/** Never listens, throws every second, and follows up its own hits. */
const guessers: Crew = {
  nextEggMs: (random) => random.between(700, 1300),
  aim: (watched, random) => provenCells({ ...watched, clues: [] }, 1)[0] ?? random.pick(freeCells(watched)),
};

interface Voyage {
  cleared: number;
  isWon: boolean;
  durationMs: Ms;
  /** The longest that anyone had neither a yard to throw in nor one to read, the breaks between waves included. */
  idleMs: Ms;
}

function playLookouts(crew: Crew, size: number, seed: number, level = 'normal'): Voyage {
  const random = new Random(seed);
  const ids = Array.from({ length: size }, (_, seat) => `p${seat + 1}`);
  const options = v.parse(eggs.options, { mode: 'lookouts', level });
  const players = ids.map((id) => ({ id, team: null, loadout: {} }));
  const match = eggs.start({ players, options, earlierMatches: 0 }, { now: 0, random });
  const eggsDue = new Map<PlayerId, Ms>();
  const idle = new Map(ids.map((id) => [id, 0]));
  let now = 0;
  while (!match.isOver()) {
    const { searching = [], yards = [], opensAt, endedAt } = match.view(null);
    const busy = endedAt === null ? yards.filter(({ player }) => searching.includes(player)) : [];
    for (const { player } of busy) {
      if (!eggsDue.has(player)) eggsDue.set(player, Math.max(now, opensAt) + crew.nextEggMs(random));
    }
    const [player, due] = [...eggsDue].sort((a, b) => a[1] - b[1])[0] ?? ['', Number.POSITIVE_INFINITY];
    const next = Math.min(due, match.deadline() as Ms);
    for (const id of ids) {
      const hasJob = busy.some((yard) => yard.player === id || yard.lookouts.includes(id));
      if (!hasJob) idle.set(id, (idle.get(id) ?? 0) + next - now);
    }
    now = next;
    if (now < due) {
      match.expire({ now, random });
      continue;
    }
    const lookout = busy.find((yard) => yard.player === player)?.lookouts[0] as PlayerId;
    const cell = crew.aim(match.view(lookout).watching as NonNullable<EggsView['watching']>, random);
    if (!match.play(player, { type: 'throw', ...cell }, { now, random }).ok) throw new Error('An egg was refused');
    eggsDue.delete(player);
  }
  const isWon = match.ending?.().together === 'won';
  return { cleared: match.view(null).cleared ?? 0, isWon, durationMs: now, idleMs: Math.max(...idle.values()) };
}

export function crewRows(matches: number): Row[] {
  const playAll = (crew: Crew, size: number, level?: string): Voyage[] =>
    Array.from({ length: matches }, (_, match) => playLookouts(crew, size, match + 1, level));
  const wins = (voyages: Voyage[]): number => 100 * mean(voyages.map(({ isWon }) => Number(isWon)));
  const rowsFor = (size: number): Row[] => {
    let played: Voyage[] | undefined;
    const voyages = (): Voyage[] => (played ??= playAll(shouters, size));
    const minutes = (): number[] => voyages().map(({ durationMs }) => durationMs / 60_000);
    return [
      { title: `A crew of ${size} wins, %`, measure: () => wins(voyages()), targets: { lookouts: [40, 70] } },
      {
        title: `A crew of ${size}, median minutes`,
        measure: () => percentile(minutes(), 0.5),
        targets: { lookouts: [3, 5] },
      },
      {
        title: `A crew of ${size}, the most that anyone is idle, % of a match`,
        measure: () => 100 * Math.max(...voyages().map(({ idleMs, durationMs }) => idleMs / durationMs)),
        targets: { lookouts: [0, 20] },
      },
      {
        title: `A crew of ${size} that guesses passes the second wave, %`,
        measure: () => 100 * mean(playAll(guessers, size).map(({ cleared }) => Number(cleared >= 2))),
        targets: { lookouts: [0, 4.99] },
      },
    ];
  };
  const otherLevels = ['easy', 'hard'].map((level) => ({
    title: `A crew of 4 wins the ${level} level, %`,
    measure: () => wins(playAll(shouters, 4, level)),
  }));
  return [...[2, 4, 8].flatMap(rowsFor), ...otherLevels];
}
