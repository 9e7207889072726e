import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';

export interface Terminal {
  print(text?: string): void;
  /** The next line without the spaces around it, or nothing at the end of input. Blank lines are passed over. */
  ask(prompt: string): Promise<string | undefined>;
}

/** Runs `play` on a terminal or a pipe. */
export async function withTerminal(
  input: Readable,
  output: Writable,
  play: (terminal: Terminal) => Promise<void>,
): Promise<void> {
  const reader = createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY });
  // `question` drops piped lines that arrive between two prompts; the iterator keeps them.
  const lines = reader[Symbol.asyncIterator]();
  const print = (text = ''): void => void output.write(`${text}\n`);
  const ask = async (prompt: string): Promise<string | undefined> => {
    output.write(prompt);
    const line = await lines.next();
    if (line.done) return void print();
    return line.value.trim() || ask(prompt);
  };
  try {
    await play({ print, ask });
  } finally {
    reader.close();
  }
}
