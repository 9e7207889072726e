import type { Random } from '@oscurilandia/core';
import type { Meddler } from '../../support/relay.ts';

export type Mishap = 'delay' | 'repeat' | 'loss' | 'deafness';

const CHANCE = 0.06;
/** Cutting the line is what makes a sender try again without a long wait. */
const DEAF_FOR_MS = 60;

/** On the global timer, which virtual time replaces. */
const delay = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** Carries WebSocket messages badly, while `isStormy`. */
export class BadLine {
  isStormy = false;
  readonly mishaps = new Set<Mishap>();
  readonly #random: Random;

  constructor(random: Random) {
    this.#random = random;
  }

  readonly meddle: Meddler = (bytes) => this.#pass(bytes);

  async *#pass(from: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    for await (const frame of framesOf(from)) {
      const text = textOf(frame);
      const isUpdate = text.startsWith('42["update"');
      if (this.#strikes('delay')) await delay(this.#random.between(1, 40));
      if (this.#strikes('deafness', CHANCE / 20)) {
        await delay(DEAF_FOR_MS);
        return;
      }
      if (isUpdate && this.#strikes('loss')) continue;
      yield frame;
      if ((isUpdate || /^42\d+\["command"/.test(text)) && this.#strikes('repeat')) yield frame;
    }
  }

  #strikes(mishap: Mishap, chance = CHANCE): boolean {
    if (!this.isStormy || this.#random.fraction() >= chance) return false;
    this.mishaps.add(mishap);
    return true;
  }
}

/** The HTTP head first, then each frame. A line that falls back to polling is passed on as it comes. */
async function* framesOf(socket: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let pending = Buffer.alloc(0);
  let isFramed: boolean | undefined;
  for await (const chunk of socket) {
    pending = Buffer.concat([pending, chunk]);
    while (pending.length > 0) {
      let length = pending.length;
      if (isFramed) length = layoutOf(pending).end;
      else if (isFramed === undefined) {
        if (!pending.includes('\r\n\r\n')) break;
        length = pending.indexOf('\r\n\r\n') + 4;
        isFramed = /^upgrade: websocket/im.test(pending.toString('latin1', 0, length));
      }
      if (length > pending.length) break;
      yield pending.subarray(0, length);
      pending = pending.subarray(length);
    }
  }
}

/** RFC 6455, 5.2. Nothing here reaches 64 KiB. */
function layoutOf(frame: Buffer): { mask: Buffer; start: number; end: number } {
  const shortLength = frame[1] & 0x7f;
  const maskAt = shortLength === 126 ? 4 : 2;
  if (frame.length < maskAt) return { mask: frame, start: 0, end: Number.POSITIVE_INFINITY };
  const start = maskAt + (frame[1] & 0x80 ? 4 : 0);
  const length = shortLength === 126 ? frame.readUInt16BE(2) : shortLength;
  return { mask: frame.subarray(maskAt, start), start, end: start + length };
}

function textOf(frame: Buffer): string {
  const { mask, start } = layoutOf(frame);
  return Buffer.from(frame.subarray(start, start + 24).map((byte, at) => byte ^ (mask[at % 4] ?? 0))).toString();
}
