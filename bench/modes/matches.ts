import { type BotLevel, BotMatch, type Ms, type PlayerId, type Standing } from '@oscurilandia/core';
import { type EggsOptions, type EggsView, eggs, type ModeName, readPlaza } from '@oscurilandia/core/games/eggs';
import { groundsFor, type Person } from './people.ts';

export type Seat = Person | BotLevel;

export interface Row {
  title: string;
  measure(play: (seats: Seat[], judgesThrows?: boolean) => Played[]): number;
  /** By mode, both ends included. A mode without one is only shown. */
  targets?: Partial<Record<ModeName, [least: number, most: number]>>;
}

/** What one match showed. */
export interface Played {
  standings: readonly Standing[];
  durationMs: Ms;
  thrown: number;
  hits: number;
  /** Of `judged` throws, those at a cell that no clue or hit pointed to. */
  blind: number;
  judged: number;
  /** Who was dealt into a plaza with fewer players than another, in the first round. */
  inSmallHeat: PlayerId[];
  /** As spectators saw each board once it was over, with the standings of that moment. */
  rounds: { view: EggsView; standings: readonly Standing[] }[];
}

export function playMatch(seats: Seat[], seed: number, options: Partial<EggsOptions>, judgesThrows = false): Played {
  const bots = new BotMatch(eggs, seats, seed, options);
  const first = bots.match.view(null);
  const heats = [first, ...first.otherPlazas].map(({ plaza }) => plaza);
  const inSmallHeat = heats.filter(({ length }) => length < first.plaza.length).flat();
  const played = { durationMs: 0, blind: 0, judged: 0, inSmallHeat, rounds: [] as Played['rounds'] };
  for (let step = bots.step(); step; step = bots.step()) {
    played.durationMs = step.now;
    if (judgesThrows && step.type === 'move' && step.command.type === 'throw' && !step.view.limousine) {
      played.judged++;
      if (groundsFor(readPlaza(step.view), step.command) === 'none') played.blind++;
    }
    const mayHaveEnded = step.type === 'deadline' || (step.played.ok && step.played.redraw === true);
    const view = mayHaveEnded ? bots.match.view(null) : undefined;
    if (view?.report) played.rounds[bots.match.boardsDealt() - 1] = { view, standings: bots.match.standings() };
  }
  if (!bots.match.isOver()) throw new Error(`Match ${seed} of ${options.mode} did not end`);
  const tallies = Object.values(bots.match.view(null).tallies);
  const thrown = sum(tallies.map((tally) => tally.thrown));
  return { ...played, standings: bots.match.standings(), thrown, hits: sum(tallies.map(({ hits }) => hits)) };
}

/** A shared first place is a shared win. */
export function winShare({ standings }: Played, players: PlayerId[]): number {
  const winners = standings.filter(({ rank }) => rank === 1);
  return winners.filter(({ player }) => players.includes(player)).length / winners.length;
}

export function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function mean(numbers: number[]): number {
  return sum(numbers) / numbers.length;
}
