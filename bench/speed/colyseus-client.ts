import type { Socket } from 'node:net';
import { WebSocket } from 'ws';
import type { Answer, Client } from './lean-client.ts';

const JOIN_ROOM = 10;
const ROOM_DATA = 13;
const ANSWER = Buffer.from([ROOM_DATA, ...packed('answer')]);

/** As `LeanClient`, for Colyseus. It reads only whether a message is an answer, and those come in order. */
export class ColyseusClient implements Client {
  readonly connected: Promise<void>;
  readonly #awaitingAnswer: ((answer: Answer) => void)[] = [];
  #socket: WebSocket | undefined;
  #tcp: Socket | undefined;
  #commandsSent = 0;

  constructor(port: number, auth: object) {
    this.connected = this.#join(`127.0.0.1:${port}`, auth);
  }

  get bytesReceived(): number {
    return this.#tcp?.bytesRead ?? 0;
  }

  send(command: object, onAnswer: (answer: Answer) => void = () => {}): void {
    const fields = Object.entries({ ...command, id: `1a2b3c4d${(this.#commandsSent++).toString(36)}` });
    this.#awaitingAnswer.push(onAnswer);
    this.#socket?.send(
      Buffer.from([ROOM_DATA, ...packed('command'), 0x80 + fields.length, ...fields.flat().flatMap(packed)]),
    );
  }

  close(): void {
    this.#socket?.terminate();
  }

  async #join(host: string, auth: object): Promise<void> {
    const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(auth) };
    const response = await fetch(`http://${host}/matchmake/joinOrCreate/plaza`, request);
    if (!response.ok) throw new Error(await response.text());
    const { processId, roomId, sessionId } = (await response.json()) as Record<string, string>;
    const socket = new WebSocket(`ws://${host}/${processId}/${roomId}?sessionId=${sessionId}`);
    this.#socket = socket;
    socket.on('upgrade', (upgrade) => {
      this.#tcp = upgrade.socket;
    });
    await new Promise((resolve, reject) => {
      socket.on('error', reject).on('message', (data: Buffer) => {
        if (data[0] === JOIN_ROOM) socket.send(Buffer.of(JOIN_ROOM), resolve);
        else if (ANSWER.equals(data.subarray(0, ANSWER.length))) this.#awaitingAnswer.shift()?.({ ok: true });
      });
    });
  }
}

/** MessagePack, for a short ASCII text or a small whole number. */
function packed(value: string | number): number[] {
  return typeof value === 'number' ? [value] : [0xa0 + value.length, ...Buffer.from(value)];
}
