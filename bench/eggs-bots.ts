import { type BotLevel, BotMatch } from '@oscurilandia/core';
import { eggs } from '@oscurilandia/core/games/eggs';
import { printTable } from './figures.ts';

const MATCHES = 200;
const MAX_STEPS = 10_000;
/** In percent, a draw scoring half. */
const LEAST_SCORE = 75;
const PAIRINGS: [stronger: BotLevel, weaker: BotLevel][] = [
  ['normal', 'easy'],
  ['hard', 'normal'],
];

interface Outcome {
  won: number;
  drawn: number;
  lost: number;
  score: number;
  points: number;
  rivalPoints: number;
}

/** On the default settings. Seeds count from 1, and the two change seats every match. */
function pointsIn(match: number, level: BotLevel, rival: BotLevel): [own: number, rivals: number] {
  const sitsFirst = match % 2 === 0;
  const played = new BotMatch(eggs, sitsFirst ? [level, rival] : [rival, level], match + 1).run(MAX_STEPS);
  if (!played.isOver()) throw new Error(`Match ${match} of ${level} against ${rival} did not end`);
  const pointsOf = (seat: string): number => played.standings().find(({ player }) => player === seat)?.score ?? 0;
  return sitsFirst ? [pointsOf('p1'), pointsOf('p2')] : [pointsOf('p2'), pointsOf('p1')];
}

function playPairing(level: BotLevel, rival: BotLevel): Outcome {
  const results = Array.from({ length: MATCHES }, (_, match) => pointsIn(match, level, rival));
  const won = results.filter(([own, rivals]) => own > rivals).length;
  const lost = results.filter(([own, rivals]) => own < rivals).length;
  const drawn = MATCHES - won - lost;
  const mean = (side: 0 | 1): number => results.reduce((sum, points) => sum + points[side], 0) / MATCHES;
  return { won, drawn, lost, score: (100 * (won + drawn / 2)) / MATCHES, points: mean(0), rivalPoints: mean(1) };
}

const outcomes = PAIRINGS.map(([level, rival]) => [`${level} against ${rival}`, playPairing(level, rival)] as const);
printTable(
  `${MATCHES} seeded matches, with mean points a match (the aim is a score of at least ${LEAST_SCORE}%)`,
  outcomes,
);

if (outcomes.some(([, { score }]) => score < LEAST_SCORE)) process.exitCode = 1;
