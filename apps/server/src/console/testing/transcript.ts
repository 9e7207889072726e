import { PassThrough, Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { type Terminal, withTerminal } from '../terminal.ts';

/** Everything that `play` prints when `typed` is piped to it. */
export async function transcript(typed: string, play: (terminal: Terminal) => Promise<void>): Promise<string> {
  const output = new PassThrough();
  const printed = text(output);
  await withTerminal(Readable.from([typed]), output, play);
  output.end();
  return printed;
}
