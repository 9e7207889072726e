import type { Socket } from 'node:net';
import { WebSocket } from 'ws';

export type Answer = { ok: boolean };
type OnEvent = (name: string, payload: unknown) => void;

export type Client = Pick<LeanClient, 'connected' | 'bytesReceived' | 'send' | 'close'>;

/**
 * Speaks just enough socket.io over a bare WebSocket. Two thousand real clients would keep the load generator's core
 * so busy that its own delays would be measured as the server's.
 */
export class LeanClient {
  readonly connected: Promise<void>;
  readonly #socket: WebSocket;
  readonly #awaitingAnswer = new Map<number, (answer: Answer) => void>();
  #tcp: Socket | undefined;
  #commandsSent = 0;

  constructor(port: number, auth: { room: string }, onEvent: OnEvent | undefined) {
    this.#socket = new WebSocket(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket&room=${auth.room}`);
    this.#socket.on('upgrade', ({ socket }) => {
      this.#tcp = socket;
    });
    this.connected = new Promise((resolve, reject) => {
      this.#socket.on('error', reject).on('message', (data) => {
        const text = data.toString();
        if (text[0] === '0') this.#socket.send(`40${JSON.stringify(auth)}`);
        else if (text === '2') this.#socket.send('3');
        else if (text[1] === '0') resolve();
        else if (text[1] === '4') reject(new Error(text));
        else if (onEvent && (text[1] === '2' || text[1] === '3')) this.#receive(text, onEvent);
      });
    });
  }

  /** With WebSocket framing, without TCP's. */
  get bytesReceived(): number {
    return this.#tcp?.bytesRead ?? 0;
  }

  send(command: object, onAnswer: (answer: Answer) => void = () => {}): void {
    const number = this.#commandsSent++;
    this.#awaitingAnswer.set(number, onAnswer);
    // An id of the same length as the page's.
    this.#socket.send(
      `42${number}${JSON.stringify(['command', { ...command, id: `1a2b3c4d${number.toString(36)}` }])}`,
    );
  }

  close(): void {
    this.#socket.terminate();
  }

  #receive(text: string, onEvent: OnEvent): void {
    const bodyAt = text.indexOf('[');
    const ackNumber = text.slice(2, bodyAt);
    const [first, second] = JSON.parse(text.slice(bodyAt)) as [unknown, unknown];
    if (text[1] === '3') {
      this.#awaitingAnswer.get(Number(ackNumber))?.(first as Answer);
      this.#awaitingAnswer.delete(Number(ackNumber));
    } else if (first === 'probe') this.#socket.send(`43${ackNumber}[]`);
    else onEvent(first as string, second);
  }
}
