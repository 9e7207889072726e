import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findNginx } from '../../scripts/programs.ts';
import { Endpoint } from './endpoint.ts';
import { freePort, Program, requireProgram } from './program.ts';
import { type Scope, temporaryFolder } from './scope.ts';

const SHIPPED = readFileSync(new URL('../../deploy/nginx.conf', import.meta.url), 'utf8');

/** The configuration as shipped, but for its addresses and its scratch folders. */
export async function startNginx(scope: Scope, nodes: Endpoint[]): Promise<Endpoint> {
  const nginx = requireProgram(scope, 'nginx', findNginx());
  const folder = temporaryFolder(scope);
  const proxy = new Endpoint(await freePort());
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path ${use};`);
  const configuration = SHIPPED.replace('listen 80;', `listen 127.0.0.1:${proxy.port};`)
    .replace(/server node1:3000(.*;)\s*server node2:3000.*;/, (_match, rest) =>
      nodes.map(({ port }) => `server 127.0.0.1:${port}${rest}`).join(' '),
    )
    .replace('http {', `http { ${scratch.join(' ')}`);
  const addresses = configuration.match(/\b(listen|server) [^{\s]+/g) ?? [];
  if (!addresses.every((address) => address.includes(' 127.0.0.1:'))) throw new Error(`Not on loopback: ${addresses}`);
  writeFileSync(join(folder, 'nginx.conf'), configuration);
  const inForeground = 'daemon off; master_process off; pid nginx.pid;';
  const command = [nginx, '-p', folder, '-c', 'nginx.conf', '-e', 'stderr', '-g', inForeground];
  await new Program(scope, { command, ready: /getrlimit/ }).start();
  scope.onTestFinished(() => proxy.hangUp());
  return proxy;
}
