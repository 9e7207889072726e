// The yardstick: plain socket.io with no rules and no storage. A throw costs an ack and a JSON broadcast.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server } from 'socket.io';

const http = createServer();
new Server(http).on('connection', (socket) => {
  const { room, name } = socket.handshake.auth;
  socket.join(room);
  socket.on('command', ({ row, column }: { row: number; column: number }, ack: (answer: object) => void) => {
    ack({ ok: true, points: 0 });
    socket.nsp.to(room).emit('throw', { player: name, row, column, points: 0 });
  });
});
http.listen(Number(process.env.PORT), '127.0.0.1', () =>
  console.log(`Local: http://127.0.0.1:${(http.address() as AddressInfo).port}/`),
);
