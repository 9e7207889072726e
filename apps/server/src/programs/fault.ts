import { stripVTControlCharacters } from 'node:util';

const HINTS = {
  'not-found': 'Try that command by itself in this folder. The built-in bots are easy, normal and hard.',
  'not-runnable': 'Name the language too, all in quotes, as in "python3 bot.py".',
  crashed: 'To see it happen again, save the line in a file and run: YOUR_COMMAND < FILE',
  ended: 'Keep reading lines in a loop, and answer each, until the input ends.',
  hung: 'Look for a loop that never ends. If it only needs longer to think, raise --timeout.',
  unflushed:
    'Flush after each answer: print(…, flush=True) in Python, System.out.flush() in Java, fflush(stdout) in C. ' +
    'And read one line at a time, not the whole input.',
  unfinished: 'End each answer with a line break.',
  unanswered: 'Print one line for every line that you read, null if you want to wait, and flush it.',
  flooded: 'Print exactly one line for each line that you read. Send notes to standard error, and not too many.',
  nonsense:
    'An answer is one line of JSON, with double quotes: a move such as {"type":"throw","row":7,"column":7}, or null. ' +
    'Send anything else to standard error.',
  refused: "The line's `answer` says how your last move went. Each game's moves are in docs/bots/.",
  stalled: 'null means "ask me again later". Here nothing happens until you move.',
};

export type FaultKind = keyof typeof HINTS;

/** Why a program forfeits, and what its author needs to mend it. */
export interface Fault {
  kind: FaultKind;
  /** Completes "It …". */
  cause: string;
  /** The last line that it was sent. */
  line: string;
  stderr: string;
}

export class Forfeit extends Error {
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(`It ${fault.cause}`);
    this.fault = fault;
  }
}

/** The line is long, so what matters most is said again after it. */
export function describeFault(heading: string, { kind, cause, line, stderr }: Fault): string {
  return printable(
    [
      line ? `${heading}. The last line that it was sent:\n${line}` : `${heading}, before it was sent any line.`,
      '',
      stderr.trim() ? `Its standard error:\n${stderr.trimEnd().replace(/^/gm, '  ')}` : 'Its standard error was empty.',
      `Cause: it ${cause}`,
      `Hint: ${HINTS[kind]}`,
      '',
    ].join('\n'),
  );
}

/** What a program wrote must not be able to steer the terminal. */
export function printable(text: string): string {
  return stripVTControlCharacters(text).replace(/(?![\n\t])\p{Cc}/gu, '');
}
