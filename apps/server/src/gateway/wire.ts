import { Socket as TcpSocket } from 'node:net';
import type { Socket } from 'socket.io';

/** All that this server uses of engine.io's and ws's internals. */
interface Internals extends Pick<EngineSocket, 'readyState' | 'close'> {
  writeBuffer: unknown[];
  transport: { socket?: { _socket: TcpSocket; readyState: number; pause(): void; resume(): void } };
}

export type EngineSocket = Socket['conn'];

const WEBSOCKET_OPEN = 1;
const FINAL_TEXT_FRAME = 0x81;
const ENGINE_MESSAGE = '4';
const MOST_JOINED_BYTES = 16_000;
const READ_BETWEEN_PAUSES_BYTES = 4000;

export interface WireListener {
  /** Some of what was sent has not been taken by the network. */
  backedUp(): void;
  /** So much has been read that nothing more will be until `resume` is called. */
  paused(resume: () => void): void;
}

let unflushed: Wire[] = [];

function flushAll(): void {
  const wires = unflushed;
  unflushed = [];
  for (const wire of wires) wire.flush();
}

/**
 * One client's connection below socket.io, which has no backpressure either way and makes a system call of each
 * message. Over a WebSocket, all that one event makes the server say leaves in one write. Polling goes through engine.io.
 */
export class Wire {
  listener: WireListener | undefined;
  bytesSent = 0;
  readonly #engine: Internals;
  readonly #writeToEngine: (packet: string) => void;
  #webSocket: Internals['transport']['socket'];
  /** WebSocket frames, a byte to a character. */
  #frames = '';
  #bytesInEngine = 0;
  #messagesBehind = 0;
  #bytesRead = 0;

  /** From now on socket.io's own packets pass through here too, so that all keep their order. */
  constructor(engine: EngineSocket) {
    const { write, close } = engine;
    this.#engine = engine as unknown as Internals;
    this.#writeToEngine = write.bind(engine);
    engine.write = (packet) => {
      this.send(packet as string);
      return engine;
    };
    engine.close = (discard) => {
      this.flush();
      close.call(engine, discard);
    };
    if (!this.#takeOverWebSocket()) engine.once('upgrade', () => this.#takeOverWebSocket());
  }

  get unsentBytes(): number {
    const inEngine = this.#engine.writeBuffer.length > 0 ? this.#bytesInEngine : 0;
    return inEngine + (this.#webSocket?._socket.writableLength ?? 0);
  }

  /** How many messages have been sent since the client last took them all. */
  get messagesBehind(): number {
    return this.unsentBytes > 0 ? this.#messagesBehind : 0;
  }

  /** Takes a socket.io packet, as text. */
  send(packet: string): void {
    if (this.#engine.readyState !== 'open') return;
    this.bytesSent += packet.length;
    this.#messagesBehind = this.messagesBehind + 1;
    if (!this.#webSocket && !this.#takeOverWebSocket()) {
      this.#bytesInEngine = this.unsentBytes + packet.length;
      this.#writeToEngine(packet);
      if (this.unsentBytes > 0) this.listener?.backedUp();
      return;
    }
    if (this.#frames === '' && unflushed.push(this) === 1) process.nextTick(flushAll);
    this.#frames += frameOf(ENGINE_MESSAGE + packet);
    if (this.#frames.length > MOST_JOINED_BYTES) this.flush();
  }

  flush(): void {
    const frames = this.#frames;
    this.#frames = '';
    if (frames === '' || this.#webSocket?.readyState !== WEBSOCKET_OPEN) return;
    this.#webSocket._socket.write(frames, 'latin1');
    if (this.unsentBytes > 0) this.listener?.backedUp();
  }

  /** A polite close would keep all that is unsent for another 30 s. */
  cut(): void {
    this.#frames = '';
    this.#engine.close(true);
    this.#webSocket?._socket.destroy();
  }

  /** Not while messages from before an upgrade are still to go. */
  #takeOverWebSocket(): boolean {
    const { transport, writeBuffer } = this.#engine;
    const webSocket = transport.socket;
    if (!webSocket || writeBuffer.length > 0) return false;
    this.#webSocket = webSocket;
    webSocket._socket.push = pushInPieces;
    webSocket._socket.on('data', (chunk) => {
      this.#bytesRead += chunk.length;
      if (this.#bytesRead < READ_BETWEEN_PAUSES_BYTES) return;
      this.#bytesRead = 0;
      webSocket.pause();
      this.listener?.paused(() => webSocket.resume());
      if (this.unsentBytes > 0) this.listener?.backedUp();
    });
    return true;
  }
}

/** One read can bring thousands of messages, and a pause takes effect only between chunks. */
function pushInPieces(this: TcpSocket, chunk: Buffer | null): boolean {
  let rest = chunk;
  for (; rest && rest.length > READ_BETWEEN_PAUSES_BYTES; rest = rest.subarray(READ_BETWEEN_PAUSES_BYTES)) {
    TcpSocket.prototype.push.call(this, rest.subarray(0, READ_BETWEEN_PAUSES_BYTES));
  }
  return TcpSocket.prototype.push.call(this, rest);
}

/** RFC 6455, section 5.2. */
function frameOf(text: string): string {
  const length = Buffer.byteLength(text);
  const bytes = length === text.length ? text : Buffer.from(text).toString('latin1');
  const byte = (shift: number): number => (length >>> shift) & 0xff;
  if (length < 126) return String.fromCharCode(FINAL_TEXT_FRAME, length) + bytes;
  if (length < 0x10000) return String.fromCharCode(FINAL_TEXT_FRAME, 126, byte(8), byte(0)) + bytes;
  return String.fromCharCode(FINAL_TEXT_FRAME, 127, 0, 0, 0, 0, byte(24), byte(16), byte(8), byte(0)) + bytes;
}
