import * as v from 'valibot';
import type { Game, Refused } from '../game.ts';
import { check } from './check.ts';
import { NewerFormatError } from './entry.ts';

type Chosen = Record<string, unknown>;

/** The options that the host set for a game. The rest follow the game's defaults, whatever those become. */
export interface Choices {
  /** Of the rules that they were chosen under. */
  version: number;
  chosen: Chosen;
}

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

/** Changes only the options given. A null gives that option back to its default. */
export function choose(rules: Game, before: Choices | undefined, changes: Chosen): Choices | Refused<'bad-options'> {
  const merged = Object.entries({ ...chosenUnder(rules, before), ...changes }).filter(([, value]) => value !== null);
  const options = check(rules.options, Object.fromEntries(merged), 'bad-options');
  if (!options.ok) return options;
  // A schema takes any value for a name that it does not know. One that it knows is kept, though this mode may not use it.
  const known = merged.filter(([name]) => !v.is(rules.options, { [name]: Symbol() }));
  return { version: versionOf(rules), chosen: Object.fromEntries(known) };
}

export function optionsFrom(rules: Game, choices: Choices | undefined): unknown {
  return v.parse(rules.options, chosenUnder(rules, choices));
}

/** A choice that these rules no longer allow is dropped, so that it cannot close the room. */
function chosenUnder(rules: Game, choices: Choices | undefined): Chosen {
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
