import type { Game } from '../game.ts';
import { NewerFormatError } from './entry.ts';

/** Of each game's rules, where that is not 1. */
export type Versions = Record<string, number>;

export function versionOf(game: Game): number {
  return game.version ?? 1;
}

/** The game as it was at that version, or nothing if those rules have been dropped. */
export function rulesOf(game: Game, version: number): Game | undefined {
  if (version > versionOf(game)) throw new NewerFormatError(version, versionOf(game), `The rules of ${game.id} are`);
  if (version === versionOf(game)) return game;
  const differences = game.earlier?.[version];
  return differences && { ...game, ...differences, version };
}

/** The rules that an entry was written under. If they have been dropped, its witnesses show any difference. */
export function rulesFor(game: Game, versions: Versions | undefined): Game {
  return (versions && rulesOf(game, versions[game.id] ?? 1)) ?? game;
}

export function versionsOf(catalog: readonly Game[]): Versions {
  return Object.fromEntries(catalog.flatMap(({ id, version = 1 }) => (version > 1 ? [[id, version]] : [])));
}
