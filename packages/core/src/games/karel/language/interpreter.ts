import { ACTIONS, type ActionName, type Failure, type Information, informationOn, TESTS } from '../commands.ts';
import { LIMITS } from '../limits.ts';
import { isInTrap, type World } from '../world.ts';
import type { EarlierFunctions } from './functions.ts';
import type { Block, Condition, Program, Span, Statement } from './syntax.ts';

/** Why a run ended early. It is always the last line, even if the output was cut. */
export type Stop = { code: 'fell-in-trap' } | { code: 'too-many-steps' | 'too-many-calls'; limit: number };

export type OutputLine =
  boolean | { code: Failure } | ({ code: 'information' } & Information) | { code: 'output-cut'; limit: number } | Stop;

/** A block that is being run. */
interface Frame {
  body: Block;
  /** The statement to run next, and how many turns it has had. */
  next: number;
  turns: number;
  calls: number;
  /** In a function from an earlier run, whose lines are not in this source, the call that led there. */
  callSite: Span | undefined;
}

/**
 * Runs a program a step at a time. A step is one statement, one turn of a loop or one cell of a move.
 * The stack is an array: calls times nesting could exhaust JavaScript's, at a depth that differs between machines.
 */
export class Interpreter {
  world: World;
  steps = 0;
  readonly output: OutputLine[] = [];
  readonly #program: Program;
  readonly #earlier: EarlierFunctions;
  readonly #stack: Frame[];

  constructor(program: Program, earlier: EarlierFunctions, world: World) {
    this.world = world;
    this.#program = program;
    this.#earlier = earlier;
    this.#stack = [{ body: program.main, next: 0, turns: 0, calls: 0, callSite: undefined }];
  }

  /** Takes one step, which prints one line at most, and tells where. Nothing means that the run is over. */
  step(): Span | undefined {
    for (let frame = this.#stack.at(-1); frame; frame = this.#stack.at(-1)) {
      const statement = frame.body[frame.next];
      if (statement) {
        this.#spendStep(statement, frame);
        return frame.callSite ?? statement.at;
      }
      this.#stack.pop();
    }
    return undefined;
  }

  #spendStep(statement: Statement, frame: Frame): void {
    if (this.steps === LIMITS.steps) {
      this.#stop({ code: 'too-many-steps', limit: LIMITS.steps });
      return;
    }
    this.steps++;
    frame.turns++;
    if (this.#takeTurn(statement, frame)) return;
    frame.next++;
    frame.turns = 0;
  }

  /** Whether the statement wants another turn. */
  #takeTurn(statement: Statement, frame: Frame): boolean {
    switch (statement.kind) {
      case 'action':
        return statement.times > 0 && this.#act(statement.action) && frame.turns < statement.times;
      case 'information':
        if (this.#hasRoomToPrint()) this.output.push({ code: 'information', ...informationOn(this.world) });
        return false;
      case 'test':
        if (this.#hasRoomToPrint()) this.output.push(this.#holds(statement.condition));
        return false;
      case 'call':
        this.#call(statement.key, statement.at, frame);
        return false;
      case 'if':
        this.#enter(this.#holds(statement.condition) ? statement.body : statement.otherwise, frame);
        return false;
      case 'while':
        if (!this.#holds(statement.condition)) return false;
        this.#enter(statement.body, frame);
        return true;
      case 'repeat':
        if (statement.times > 0) this.#enter(statement.body, frame);
        return frame.turns < statement.times;
    }
  }

  /** Whether it worked. */
  #act(action: ActionName): boolean {
    const result = ACTIONS[action](this.world);
    if (typeof result === 'string') {
      if (this.#hasRoomToPrint()) this.output.push({ code: result });
      return false;
    }
    this.world = result;
    if (isInTrap(result)) this.#stop({ code: 'fell-in-trap' });
    return true;
  }

  #holds({ test, negated }: Condition): boolean {
    return TESTS[test](this.world) !== negated;
  }

  #call(key: string, at: Span, caller: Frame): void {
    if (caller.calls === LIMITS.calls) {
      this.#stop({ code: 'too-many-calls', limit: LIMITS.calls });
      return;
    }
    const own = this.#program.definitions.get(key);
    const { body } = own ?? this.#earlier.definition(key);
    this.#enter(body, { calls: caller.calls + 1, callSite: own ? undefined : (caller.callSite ?? at) });
  }

  #enter(body: Block, { calls, callSite }: Pick<Frame, 'calls' | 'callSite'>): void {
    this.#stack.push({ body, next: 0, turns: 0, calls, callSite });
  }

  /** The first time there is none, the output says so. */
  #hasRoomToPrint(): boolean {
    const limit = LIMITS.outputLines;
    if (this.output.length === limit) this.output.push({ code: 'output-cut', limit });
    return this.output.length < limit;
  }

  #stop(reason: Stop): void {
    this.output.push(reason);
    this.#stack.length = 0;
  }
}
