import { type PlayerId, ranked } from '@oscurilandia/core';
import { type ArchiveRecord, MAX_NAME_LENGTH, resultOf } from '@oscurilandia/core/room';
import type { Fault } from '../programs/fault.ts';
import { type Bot, labelOf } from './contest.ts';
import type { ArenaMatch } from './match.ts';

/** How one bot did in one match. */
export interface Finish {
  bot: number;
  seat: PlayerId;
  rank: number;
  score: number;
  /** Those who tie for first place share one win. */
  win: number;
  fault: Fault | undefined;
}

/** Best first. Whoever forfeits is last, with no points, however well they were doing. */
export function finishesOf({ runner, faults }: ArenaMatch, seating: Map<PlayerId, number>): Finish[] {
  const rows = runner.standings.map(({ player, score, rank }) => {
    const fault = faults.get(player);
    const place = fault ? seating.size + 1 : rank;
    return { bot: seating.get(player) as number, seat: player, score: fault ? 0 : score, place, fault };
  });
  const placed = ranked(rows, (a, b) => a.place - b.place);
  const winners = placed.filter(({ rank, fault }) => rank === 1 && !fault);
  return placed.map((row) => ({ ...row, win: winners.includes(row) ? 1 / winners.length : 0 }));
}

/** What a room would have archived. */
export function recordsOf(
  { runner, now }: ArenaMatch,
  match: number,
  finishes: Finish[],
  bots: Bot[],
): ArchiveRecord[] {
  const placings = finishes.map(({ bot, seat, score, rank }) => {
    const name = shortened(labelOf(bots, bot));
    const level = bots[bot]?.level ?? null;
    return {
      id: seat,
      name,
      look: bot,
      bot: level,
      ...(!level && { isProgram: true as const }),
      team: null,
      score,
      rank,
    };
  });
  const result = resultOf(runner, { match, night: 1, endedAt: Date.now(), durationMs: now }, placings, false, {});
  const replays = runner.match.takeReplays?.() ?? [];
  return [
    ...replays.map((body, board): ArchiveRecord => ({ kind: 'replay', key: `${match}/${board + 1}`, body })),
    { kind: 'race', key: `${match}`, body: runner.race },
    { kind: 'result', key: `${match}`, body: result },
  ];
}

/** The end of a command is what tells it from the others. */
function shortened(name: string): string {
  const characters = [...name];
  return characters.length > MAX_NAME_LENGTH ? `…${characters.slice(1 - MAX_NAME_LENGTH).join('')}` : name;
}
