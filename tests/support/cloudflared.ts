import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { type Scope, temporaryFolder } from './scope.ts';

/** Reports its arguments, environment and its port to the test, logs what the test sends, and relays its port to the edge. */
const program = (controlPort: number, edgePort: number): string => `#!${process.execPath}
const net = require('node:net');
const { pipeline } = require('node:stream');
const relay = net.createServer((line) => pipeline(line, net.connect(${edgePort}, '127.0.0.1'), line, () => {}));
relay.listen(0, '127.0.0.1', () => {
  const control = net.connect(${controlPort}, '127.0.0.1');
  control.write(JSON.stringify({ parameters: process.argv.slice(2), env: process.env, port: relay.address().port }));
  control.on('close', () => process.exit(1)).pipe(process.stderr);
});
`;

export interface RunningStandIn {
  parameters: string[];
  env: Record<string, string>;
  /** Resolves when the program has ended. */
  ended: Promise<unknown>;
  /** Logs an address as cloudflared does, and returns it. By default, one that leads through it to the edge. */
  announce(address?: string): string;
  /** Logs that it has reached the edge, which cloudflared does some time after it has an address, or never. */
  connect(): void;
  die(lastLine: string): void;
}

/**
 * A stand-in for cloudflared, before a proxy that stands for Cloudflare's edge. Give a server `path` as its whole PATH,
 * so that it cannot find a real one.
 */
export async function standInForCloudflared(
  scope: Scope,
  edge = { port: 0 },
): Promise<{ path: string; running: Promise<RunningStandIn> }> {
  const path = temporaryFolder(scope);
  const control = createServer();
  await once(control.listen(0, '127.0.0.1'), 'listening');
  scope.onTestFinished(() => void control.close());
  writeFileSync(join(path, 'cloudflared'), program((control.address() as AddressInfo).port, edge.port), {
    mode: 0o755,
  });
  return { path, running: once(control, 'connection').then(([line]) => steer(scope, line)) };
}

async function steer(scope: Scope, line: Socket): Promise<RunningStandIn> {
  scope.onTestFinished(() => void line.destroy());
  const ended = new Promise((resolve) => line.on('error', () => {}).on('close', resolve));
  const { parameters, env, port } = JSON.parse(String(await once(line, 'data')));
  const log = (text: string): boolean => line.write(`2026-01-01T20:00:00Z ${text}\n`);
  log('INF Tunnels without an account are subject to terms (https://www.cloudflare.com/website-terms/)');
  return {
    parameters,
    env,
    ended,
    announce(address = `https://game.test:${port}`) {
      log('INF |  Your quick Tunnel has been created!  |');
      log(`INF |  ${address}    |`);
      return `${address}/`;
    },
    connect: () => log('INF Registered tunnel connection connIndex=0 location=scl01 protocol=http2'),
    die(lastLine) {
      log(lastLine);
      line.end();
    },
  };
}
