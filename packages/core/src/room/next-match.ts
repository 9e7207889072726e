import * as v from 'valibot';
import { type Game, type Refused, refuse } from '../game.ts';
import { check } from './check.ts';
import { rulesFor, type Versions, versionOf } from './rules.ts';

type Chosen = Record<string, unknown>;

/** The options that the host set for a game. The rest follow the game's defaults, whatever those become. */
export interface Choices {
  /** Of the rules that they were chosen under. */
  version: number;
  chosen: Chosen;
}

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
    const game = catalog.find((candidate) => candidate.id === id);
    if (!game) throw new Error(`The room plays ${id}, which this version does not have`);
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

  /** A game's choices with these changes, in which a null gives an option back to its default. It changes nothing. */
  propose(id: string, changes: Chosen, versions?: Versions): Proposal | Refused<'unknown-game' | 'bad-options'> {
    const game = this.catalog.find((candidate) => candidate.id === id.trim().toLowerCase());
    if (!game) {
      return refuse('unknown-game', { reason: `game: Expected one of ${this.catalog.map(({ id }) => id).join(', ')}` });
    }
    const rules = rulesFor(game, versions);
    const before = chosenUnder(rules, this.#choices[game.id]);
    const merged = Object.entries({ ...before, ...changes }).filter(([, value]) => value !== null);
    const options = check(rules.options, Object.fromEntries(merged), 'bad-options');
    if (!options.ok) return options;
    // Only a name that the schema does not know takes any value. One that it knows is kept, even if this mode ignores it.
    const known = merged.filter(([name]) => !v.is(rules.options, { [name]: Symbol() }));
    return { game, choices: { version: versionOf(rules), chosen: Object.fromEntries(known) } };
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
