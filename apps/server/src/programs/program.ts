import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import type { Ms } from '@oscurilandia/core';
import { MAX_MESSAGE_BYTES } from '@oscurilandia/protocol';
import { type FaultKind, Forfeit, printable } from './fault.ts';
import { killGroup, startGroup } from './process-group.ts';

/** Added to the time for the first answer. Java compiles its source in it. */
const START_UP_MS: Ms = 6000;
/** How long a program has to end once its input has. */
const LAST_WORDS_MS: Ms = 500;
const STDERR_KEPT = 2000;
/** Between two lines. */
const MOST_STDERR = 1_000_000;
/** As a POSIX shell reports them. */
const EXIT_CODES: Record<number, [FaultKind, string]> = {
  0: ['ended', 'ended before its input did.'],
  126: ['not-runnable', 'could not be run.'],
  127: ['not-found', 'could not be started: the command was not found.'],
};

export interface ProgramSettings {
  timeoutMs: Ms;
  /** Passes its standard error on. */
  debug: boolean;
}

/** A running command that answers each line with one line. After a `Forfeit` it is of no more use. */
export class Program {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #timeoutMs: Ms;
  #hasAnswered = false;
  #line = '';
  #stdout = '';
  #stderr = '';
  #written = { stdout: 0, stderr: 0 };
  #ending: [FaultKind, string] | undefined;
  #onNews: (() => void) | undefined;

  constructor(command: string, { timeoutMs, debug }: ProgramSettings) {
    this.#timeoutMs = timeoutMs;
    this.#child = startGroup(command);
    const { stdin, stdout, stderr } = this.#child;
    // A program that has stopped reading shows itself by ending, or by its silence.
    stdin.on('error', () => {});
    stdout.setEncoding('utf8').on('data', (text: string) => {
      // Blank lines mean nothing.
      this.#stdout = (this.#stdout + text).trimStart();
      this.#written.stdout += text.length;
      if (this.#written.stdout > MAX_MESSAGE_BYTES) this.#end('flooded', 'flooded its standard output.');
      this.#onNews?.();
    });
    stderr.setEncoding('utf8').on('data', (text: string) => {
      if (debug) process.stderr.write(printable(text));
      this.#stderr = (this.#stderr + text).slice(-STDERR_KEPT);
      this.#written.stderr += text.length;
      if (this.#written.stderr > MOST_STDERR) this.#end('flooded', 'flooded its standard error.');
    });
    this.#child.on('error', ({ message }) => this.#end('not-runnable', `could not be started: ${message}.`));
    this.#child.on('close', (code, signal) => {
      const crash = signal ? `was killed by ${signal}.` : `crashed, with exit code ${code}.`;
      this.#end(...(EXIT_CODES[code ?? -1] ?? ['crashed', crash]));
    });
  }

  async ask(line: string): Promise<string> {
    if (this.#stdout !== '') throw await this.#surplus();
    const limitMs = this.#timeoutMs + (this.#hasAnswered ? 0 : START_UP_MS);
    this.#line = line;
    this.#written = { stdout: 0, stderr: 0 };
    this.#child.stdin.write(`${line}\n`);
    if (!(await this.#until(() => this.#stdout.includes('\n'), limitMs))) {
      throw await (this.#ending ? this.forfeit(...this.#ending) : this.#silence(limitMs));
    }
    const end = this.#stdout.indexOf('\n');
    const answer = this.#stdout.slice(0, end).trim();
    this.#stdout = this.#stdout.slice(end).trimStart();
    this.#hasAnswered = true;
    return answer;
  }

  /** Call once the answer has made sense, since nonsense is the likelier cause of a second line. */
  async requireSilence(): Promise<void> {
    if (this.#stdout !== '') throw await this.#surplus();
  }

  /** For a long wait between lines. */
  async requireRunning(): Promise<void> {
    if (this.#ending) throw await this.forfeit(...this.#ending);
  }

  /** Stops it, and gives the error to throw. */
  async forfeit(kind: FaultKind, cause: string): Promise<Forfeit> {
    killGroup(this.#child);
    // What it wrote to standard error may still be on its way.
    await this.#until(() => false, LAST_WORDS_MS);
    this.#end(kind, cause);
    return new Forfeit({ kind, cause, line: this.#line, stderr: this.#stderr });
  }

  async stop(): Promise<void> {
    this.#child.stdin.end();
    await this.#until(() => false, LAST_WORDS_MS);
    this.#end('ended', 'was stopped.');
  }

  #surplus(): Promise<Forfeit> {
    return this.forfeit('flooded', `printed more than one line for a move. The next was: ${excerpt(this.#stdout)}`);
  }

  /** An answer that was only stuck in a buffer comes out when the program ends, so its input is closed to find out. */
  async #silence(limitMs: Ms): Promise<Forfeit> {
    if (this.#stdout !== '') return this.forfeit('unfinished', `never finished its line: ${excerpt(this.#stdout)}`);
    const stderr = this.#stderr;
    const late = `gave no answer in ${limitMs / 1000} s`;
    this.#child.stdin.end();
    await this.#until(() => false, LAST_WORDS_MS);
    // A complaint about the end of its input would only mislead.
    this.#stderr = stderr;
    if (!this.#ending) return this.forfeit('hung', `${late}.`);
    if (this.#stdout === '') return this.forfeit('unanswered', `${late}, and was waiting for the next line.`);
    return this.forfeit('unflushed', `${late}. The answer came out only as it ended, so it was probably not flushed.`);
  }

  /** Also gives up when the program ends. */
  #until(isDone: () => boolean, limitMs: Ms): Promise<boolean> {
    return new Promise((resolve) => {
      const finish = (): void => {
        clearTimeout(timer);
        this.#onNews = undefined;
        resolve(isDone());
      };
      const timer = setTimeout(finish, limitMs);
      this.#onNews = () => void ((this.#ending || isDone()) && finish());
      this.#onNews();
    });
  }

  #end(kind: FaultKind, cause: string): void {
    this.#ending ??= [kind, cause];
    killGroup(this.#child);
    for (const stream of this.#child.stdio) stream?.destroy();
    this.#onNews?.();
  }
}

export function excerpt(output: string): string {
  const [line = ''] = output.split('\n', 1);
  return line.length > 200 ? `${line.slice(0, 200)}…` : line;
}
