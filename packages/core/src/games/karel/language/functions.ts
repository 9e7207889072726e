import { LIMITS } from '../limits.ts';
import { keyOf } from './names.ts';
import { type Parsed, parse } from './parser.ts';
import { type Definition, type KarelFunction, rejected } from './syntax.ts';

/** A function that is defined again replaces the earlier one. */
export function withFunctions(earlier: readonly KarelFunction[], defined: readonly KarelFunction[]): KarelFunction[] {
  return [...new Map([...earlier, ...defined].map((kept) => [keyOf(kept.name), kept])).values()];
}

/** The functions that a player defined in earlier runs. They are kept as text, and parsed only if they are called. */
export class EarlierFunctions {
  readonly #functions: readonly KarelFunction[];
  readonly #names: string[];
  readonly #called = new Map<string, Definition>();

  constructor(functions: readonly KarelFunction[]) {
    this.#functions = functions;
    this.#names = functions.map(({ name }) => name);
  }

  /** Parses a program that may call these functions, and checks that there is room to keep its own. */
  parse(source: string): Parsed {
    const parsed = parse(source, this.#names);
    const defined = parsed.ok ? [...parsed.program.definitions.values()] : [];
    const last = defined.at(-1);
    if (!last) return parsed;
    const kept = withFunctions(this.#functions, defined);
    if (kept.length > LIMITS.functions) {
      return rejected({ code: 'too-many-functions', limit: LIMITS.functions }, last.at);
    }
    if (kept.reduce((sum, { source }) => sum + source.length, 0) > LIMITS.functionsLength) {
      return rejected({ code: 'functions-too-long', limit: LIMITS.functionsLength }, last.at);
    }
    return parsed;
  }

  definition(key: string): Definition {
    const definition = this.#called.get(key) ?? this.#parseAgain(key);
    this.#called.set(key, definition);
    return definition;
  }

  called(): Definition[] {
    return [...this.#called.values()];
  }

  #parseAgain(key: string): Definition {
    const kept = this.#functions.find(({ name }) => keyOf(name) === key);
    const parsed = parse(kept?.source ?? '', this.#names);
    const definition = parsed.ok && parsed.program.definitions.get(key);
    if (!definition) throw new Error(`The kept function ${key} no longer parses`);
    return definition;
  }
}
