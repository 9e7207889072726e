import { once } from 'node:events';
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Wire } from '../apps/server/src/gateway/wire.ts';

// These fail if engine.io or ws changes one of the internals that `Wire` uses.

async function connect(transports: string[]) {
  const http = createServer();
  const server = new Server(http);
  const wires = [];
  server.engine.on('connection', (engine) => wires.push(new Wire(engine)));
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const client = io(`http://127.0.0.1:${http.address().port}`, { transports, forceNew: true, reconnection: false });
  onTestFinished(async () => {
    client.close();
    wires[0].cut();
    await server.close();
  });
  const heard = [];
  client.on('say', (text) => heard.push(text));
  const [socket] = await once(server, 'connection');
  return { wire: wires[0], socket, client, heard };
}

test('all that one event makes the server say leaves in one write', async () => {
  const { wire, socket, heard } = await connect(['websocket']);
  const write = vi.spyOn(socket.conn.transport.socket._socket, 'write');
  socket.emit('say', 'one');
  wire.send('2["say","two"]');
  socket.emit('say', 'three');
  await vi.waitFor(() => expect(heard).toEqual(['one', 'two', 'three']));
  expect(write).toHaveBeenCalledTimes(1);
});

test.each(['websocket', 'polling'])('text arrives whole at each size of frame, by %s', async (transport) => {
  const { socket, heard } = await connect([transport]);
  const envelope = '42["say",""]'.length;
  const texts = [125, 126, 65_535, 65_536].flatMap((bytes) => [
    'x'.repeat(bytes - envelope),
    `ñ🥚${'x'.repeat(bytes - envelope - 6)}`,
  ]);
  for (const text of texts) socket.emit('say', text);
  await vi.waitFor(() => expect(heard).toEqual(texts));
});

test('messages keep their order through an upgrade from polling', async () => {
  const { socket, heard } = await connect(['polling', 'websocket']);
  const sent = [];
  for (let afterUpgrade = 0; afterUpgrade < 10; afterUpgrade += Number(socket.conn.upgraded)) {
    socket.emit('say', sent.push(sent.length + 1));
    await new Promise(setImmediate);
  }
  await vi.waitFor(() => expect(heard).toEqual(sent));
});

test('what is said just before a close is still sent', async () => {
  const { socket, client, heard } = await connect(['websocket']);
  socket.emit('say', 'goodbye');
  socket.conn.close();
  await once(client, 'disconnect');
  expect(heard).toEqual(['goodbye']);
});

test('a client that does not read is seen to be behind, and can be cut off', async () => {
  const { wire, socket, client } = await connect(['websocket']);
  wire.listener = { backedUp: vi.fn(), paused: vi.fn() };
  client.io.engine.transport.ws.pause();
  for (let count = 0; count < 32; count++) socket.emit('say', 'x'.repeat(1_000_000));
  expect(wire.unsentBytes).toBeGreaterThan(8_000_000);
  expect(wire.listener.backedUp).toHaveBeenCalled();
  wire.cut();
  expect(socket.connected).toBe(false);
  client.io.engine.transport.ws.terminate();
});

test('reading stops early in a burst, and loses none of it once resumed', async () => {
  const { wire, socket, client } = await connect(['websocket']);
  const received = [];
  socket.on('say', (text) => received.push(text));
  const paused = new Promise((resolve) => {
    wire.listener = { backedUp() {}, paused: resolve };
  });
  const sent = [...Array.from({ length: 300 }, (_, count) => `${count}`.padEnd(100)), 'x'.repeat(40_000)];
  const tcp = client.io.engine.transport.ws._socket;
  tcp.cork();
  for (const text of sent) client.io.engine.transport.ws.send(`42${JSON.stringify(['say', text])}`);
  tcp.uncork();
  const resume = await paused;
  await new Promise(setImmediate);
  expect(received.length).toBeLessThan(50);

  wire.listener.paused = setImmediate;
  resume();
  await vi.waitFor(() => expect(received).toEqual(sent));
});
