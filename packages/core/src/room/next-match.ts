import * as v from 'valibot';
import { type Game, type Refused, refuse } from '../game.ts';
import { check } from './check.ts';
import type { OptionsRead } from './entry.ts';
import {
  type Choices,
  type Chosen,
  chosenUnder,
  gameOf,
  knownOptions,
  rulesFor,
  rulesOf,
  UnknownRulesError,
  type Versions,
  versionOf,
} from './rules.ts';

export interface SavedNextMatch {
  game: string;
  /** For each game, kept while another is played. */
  choices: Record<string, Choices>;
}

interface Proposal {
  game: Game;
  choices: Choices;
}

/** The game and the options that a `start` would deal. */
export class NextMatch {
  readonly catalog: readonly Game[];
  readonly #choices: SavedNextMatch['choices'];
  #game: Game;
  #options: unknown;

  constructor({ game: id, choices }: SavedNextMatch, catalog: readonly Game[]) {
    const game = gameOf(catalog, id);
    for (const other of catalog) requireReadable(other, choices[other.id]);
    this.catalog = catalog;
    this.#choices = choices;
    this.#game = game;
    this.#options = this.optionsUnder(game);
  }

  get game(): Game {
    return this.#game;
  }

  get options(): unknown {
    return this.#options;
  }

  optionsUnder(rules: Game): unknown {
    return v.parse(rules.options, chosenUnder(rules, this.#choices[rules.id]));
  }

  /** It does not depend on the room's state, which may change before the command is applied. */
  read({ game: id, options }: { game?: string | undefined; options: Chosen }): OptionsRead {
    const games = this.catalog.filter((game) => id === undefined || game.id === tidyId(id));
    return Object.fromEntries(games.map((game) => [game.id, namesKept(game, options)]));
  }

  /**
   * A game's choices with these changes, in which a null gives an option back to its default. It changes nothing.
   * With `read`, it takes the changes as their writer did, whose release may have had more options or fewer.
   */
  propose(
    typedId: string,
    changes: Chosen,
    versions?: Versions,
    read?: OptionsRead,
  ): Proposal | Refused<'unknown-game' | 'bad-options'> {
    const id = tidyId(typedId);
    if (read ? !Object.hasOwn(read, id) : !this.catalog.some((game) => game.id === id)) {
      return refuse('unknown-game', { reason: `game: Expected one of ${this.catalog.map(({ id }) => id).join(', ')}` });
    }
    const game = gameOf(this.catalog, id);
    const rules = rulesFor(game, versions);
    const ours = namesKept(rules, changes);
    const theirs = read ? read[id] : ours;
    if (theirs && !(ours && theirs.every((name) => ours.includes(name)))) {
      throw new UnknownRulesError(`a mode or an option of ${id}`);
    }
    if (ours && !theirs) return refuse('bad-options');
    const taken = Object.entries(changes).filter(([name, value]) => value === null || (theirs?.includes(name) ?? true));
    const merged = withoutNulls({ ...chosenUnder(rules, this.#choices[id]), ...Object.fromEntries(taken) });
    const options = check(rules.options, merged, 'bad-options');
    if (!options.ok) return options;
    return { game, choices: { version: versionOf(rules), chosen: knownOptions(rules, merged) } };
  }

  /** For whenever that game is next played. */
  keep({ game, choices }: Proposal): void {
    this.#choices[game.id] = choices;
    this.#options = this.optionsUnder(this.#game);
  }

  choose(proposal: Proposal): void {
    this.#game = proposal.game;
    this.keep(proposal);
  }

  save(): SavedNextMatch {
    return { game: this.#game.id, choices: this.#choices };
  }
}

function tidyId(typed: string): string {
  return typed.trim().toLowerCase();
}

function withoutNulls(chosen: Chosen): Chosen {
  return Object.fromEntries(Object.entries(chosen).filter(([, value]) => value !== null));
}

function namesKept(rules: Game, changes: Chosen): string[] | null {
  const chosen = withoutNulls(changes);
  return v.is(rules.options, chosen) ? Object.keys(knownOptions(rules, chosen)) : null;
}

/** Within one version of the rules, options are only added. Without one of them, a logged `start` would deal another match. */
function requireReadable(game: Game, choices: Choices | undefined): void {
  if (!choices || choices.version < versionOf(game)) return;
  if (namesKept(rulesOf(game, choices.version), choices.chosen)?.length === Object.keys(choices.chosen).length) return;
  throw new UnknownRulesError(`a mode or an option of ${game.id}`);
}
