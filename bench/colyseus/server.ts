// What the baseline does, in Colyseus: no rules and no storage. A throw costs an answer and a broadcast.
import { type Client, Room, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';

class Plaza extends Room {
  override onCreate(): void {
    this.onMessage('command', (client: Client, { row, column }: { row: number; column: number }) => {
      client.send('answer', { ok: true, points: 0 });
      this.broadcast('throw', { player: client.userData.name, row, column, points: 0 });
    });
  }

  override onJoin(client: Client, { name }: { name: string }): void {
    client.userData = { name };
  }
}

// As seldom as socket.io, or rooms that wait for their turn would take time from the server being measured.
const server = new Server({ transport: new WebSocketTransport({ pingInterval: 25_000 }), greet: false });
server.define('plaza', Plaza).filterBy(['room']);
await server.listen(Number(process.env.PORT), '127.0.0.1');
console.log(`Local: http://127.0.0.1:${process.env.PORT}/`);
