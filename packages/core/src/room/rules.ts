import * as v from 'valibot';
import type { Game } from '../game.ts';
import { NewerFormatError } from './entry.ts';

/** Of each game's rules, where that is not 1. */
export type Versions = Record<string, number>;
export type Chosen = Record<string, unknown>;

/** The options that the host set for a game. The rest follow the game's defaults, whatever those become. */
export interface Choices {
  /** Of the rules that they were chosen under. */
  version: number;
  chosen: Chosen;
}

/** A room uses a game, a version of its rules or an option that this release does not have. Another may open it. */
export class UnknownRulesError extends NewerFormatError {
  constructor(what: string) {
    super(0);
    this.message = `The room uses ${what}, which this version does not have. Upgrade to open it.`;
  }
}

export function gameOf(catalog: readonly Game[], id: string): Game {
  const game = catalog.find((candidate) => candidate.id === id);
  if (!game) throw new UnknownRulesError(`the game ${id}`);
  return game;
}

export function versionOf(game: Game): number {
  return game.version ?? 1;
}

/** The game as it was at that version. */
export function rulesOf(game: Game, version: number): Game {
  if (version === versionOf(game)) return game;
  const differences = game.earlier?.[version];
  if (!differences) throw new UnknownRulesError(`version ${version} of the rules of ${game.id}`);
  return { ...game, ...differences, version };
}

/** The rules that an entry was written under. */
export function rulesFor(game: Game, versions: Versions | undefined): Game {
  return versions ? rulesOf(game, versions[game.id] ?? 1) : game;
}

export function versionsOf(catalog: readonly Game[]): Versions {
  return Object.fromEntries(catalog.flatMap(({ id, version = 1 }) => (version > 1 ? [[id, version]] : [])));
}

/** Only a name that the schema does not know takes any value. One that it knows is kept, even if this mode ignores it. */
export function knownOptions(rules: Game, chosen: Chosen): Chosen {
  return Object.fromEntries(Object.entries(chosen).filter(([name]) => !v.is(rules.options, { [name]: Symbol() })));
}

/** Choices, brought up to these rules. One that they no longer allow is dropped, so that it cannot close the room. */
export function chosenUnder(rules: Game, choices: Choices | undefined): Chosen {
  let chosen = choices?.chosen ?? {};
  for (let version = choices?.version ?? 1; version < versionOf(rules); version++) {
    chosen = rules.earlier?.[version]?.upgradeChoices?.(chosen) ?? chosen;
  }
  if (v.is(rules.options, chosen)) return chosen;
  const allowed: Chosen = {};
  for (const [name, value] of Object.entries(chosen)) {
    if (v.is(rules.options, { ...allowed, [name]: value })) allowed[name] = value;
  }
  return allowed;
}
