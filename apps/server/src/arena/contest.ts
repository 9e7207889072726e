import { randomInt } from 'node:crypto';
import { BOT_LEVELS, type BotLevel, type Game } from '@oscurilandia/core';
import { Room } from '@oscurilandia/core/room';
import { type ProgramFlags, programSettings } from '../programs/flags.ts';
import type { ProgramSettings } from '../programs/program.ts';
import { type Series, schedule, usualMatches } from './schedule.ts';

/** In a larger crowd, a win is too rare to measure. */
const USUAL_MOST_SEATS = 8;
/** The replay page reads every result of a room. */
const MOST_WATCHED = 10_000;
const INTERPRETER = /^(python[\d.]*|py|node|java|ruby|perl|php|lua|bash|sh|deno|bun|go|dotnet)$/;

export interface ContestFlags extends ProgramFlags {
  game: string;
  options: string;
  matches?: number;
  seats?: number;
  seed?: string;
  watch?: true;
}

export interface Bot {
  /** As it was typed. Unless there is a level, it is the command line. */
  name: string;
  level: BotLevel | null;
}

/** All that a worker needs to play any series. */
export interface Contest {
  game: string;
  options: unknown;
  bots: Bot[];
  seats: number;
  matches: number;
  seed: string;
  programs: ProgramSettings;
  keepsRecords: boolean;
}

/** Throws an error that says what to type instead. */
export function readContest(
  names: string[],
  flags: ContestFlags,
  catalog: readonly [Game, ...Game[]],
): { contest: Contest; series: Series[] } {
  const { game, options } = readGame(flags, catalog);
  const bots = readBots(names);
  const [least, most] = [Math.max(2, game.seats.min), Math.min(bots.length, game.seats.max)];
  const seats = flags.seats ?? Math.min(most, USUAL_MOST_SEATS);
  if (seats < least || seats > most) {
    const range = least === most ? least : `${least} to ${most}`;
    throw new Error(`Bad --seats: ${bots.length} bots can play ${game.id} ${range} at a time.`);
  }
  const matches = flags.matches ?? usualMatches(bots.length, seats);
  if (flags.watch && matches > MOST_WATCHED) throw new Error(`--watch keeps at most ${MOST_WATCHED} matches.`);
  const seed = flags.seed?.trim() || `${randomInt(1_000_000)}`;
  const series = schedule(bots.length, seats, matches, seed);
  if (new Set(series.flatMap((one) => one.bots)).size < bots.length) {
    const enough = Math.ceil(bots.length / seats) * seats;
    throw new Error(`Too few --matches for all ${bots.length} bots to play. Ask for ${enough} or more.`);
  }
  const settings = { programs: programSettings(flags), keepsRecords: flags.watch ?? false };
  return { contest: { game: game.id, options, bots, seats, matches, seed, ...settings }, series };
}

function readGame(flags: ContestFlags, catalog: readonly [Game, ...Game[]]): { game: Game; options: unknown } {
  const chosen = readOptions(flags.options);
  const room = Room.open(catalog, flags.game, chosen);
  if (!(room instanceof Room)) {
    const { reason } = room.detail as { reason: string };
    throw new Error(room.error === 'unknown-game' ? `Bad --${reason}.` : `Bad --options: ${reason}.`);
  }
  const { game, options } = room.next;
  if (game.hasRivals?.(options) === false) {
    throw new Error(
      `With these options ${game.id} has no rivals, so there is nothing to rank. ` +
        'Choose others, or try your bot in a room with `oscurilandia bot`.',
    );
  }
  return { game, options };
}

function readOptions(typed: string): Record<string, unknown> {
  try {
    const chosen = JSON.parse(typed);
    if (chosen.constructor === Object) return chosen;
  } catch {
    // The same advice serves for any mistake.
  }
  throw new Error(`Bad --options: ${typed} is not a JSON object. Mind the quotes: --options '{"mode":"puzzle"}'`);
}

function readBots(names: string[]): Bot[] {
  const split = names.findIndex((name) => INTERPRETER.test(name));
  if (split >= 0) {
    throw new Error(`Put a program's whole command in quotes, as in "${names[split]} ${names[split + 1] ?? 'FILE'}".`);
  }
  if (names.some((name) => name.trim() === ''))
    throw new Error('A bot is blank. Give easy, normal, hard or a command.');
  if (names.length < 2) {
    throw new Error(`Name at least two bots, as in: oscurilandia arena "${names[0] ?? 'python3 bot.py'}" normal`);
  }
  return names.map((name) => ({
    name,
    level: BOT_LEVELS.find((level) => level === name.trim().toLowerCase()) ?? null,
  }));
}

/** Two copies of one bot are told apart by their place in the list. */
export function labelOf(bots: Bot[], index: number): string {
  const name = bots[index]?.name ?? '';
  return bots.filter((bot) => bot.name === name).length > 1 ? `${name} #${index + 1}` : name;
}
