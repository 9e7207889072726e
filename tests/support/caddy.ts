import { readFileSync, writeFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { request } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import { findCaddy } from '../../scripts/programs.ts';
import { freePort, Program, requireProgram } from './program.ts';
import { type Scope, temporaryFolder } from './scope.ts';

const SHIPPED = readFileSync(new URL('../../deploy/Caddyfile', import.meta.url), 'utf8');
/** It signs its own certificate, listens on loopback alone, calls nobody and changes nothing on this machine. */
const CONTAINED = `{
  admin off
  local_certs
  skip_install_trust
  auto_https disable_redirects
  ocsp_stapling off
  default_bind 127.0.0.1
  servers {
    protocols h1 h2
  }
}
`;

export interface Caddy {
  port: number;
  url: string;
  /** Asks as a page at `url` would, and checks the certificate. With a body, it posts. */
  ask(path: string, body?: object): Promise<string>;
}

/** Real https for game.test, from the shipped recipe with only its name and ports changed. */
export async function startCaddy(scope: Scope, upstream: { port: number }): Promise<Caddy> {
  const caddy = requireProgram(scope, 'caddy', findCaddy());
  const folder = temporaryFolder(scope);
  const port = await freePort();
  const host = `game.test:${port}`;
  const recipe = SHIPPED.replace(':3000', `:${upstream.port}`).replace('eggs.example.org', host);
  if (!recipe.startsWith(host)) throw new Error('The recipe no longer opens with its example name.');
  writeFileSync(join(folder, 'Caddyfile'), CONTAINED + recipe);
  await new Program(scope, {
    command: [caddy, 'run', '--config', join(folder, 'Caddyfile')],
    env: { HOME: folder, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder },
    ready: /releasing lock/,
  }).start();

  const ca = readFileSync(join(folder, 'caddy/pki/authorities/local/root.crt'));
  const url = `https://${host}/`;
  const to = { host: '127.0.0.1', port, servername: 'game.test', ca, agent: false, headers: { host, referer: url } };
  const ask = (path: string, body?: object): Promise<string> =>
    new Promise<IncomingMessage>((resolve, reject) => {
      request({ ...to, path, method: body ? 'POST' : 'GET' }, resolve)
        .on('error', reject)
        .end(JSON.stringify(body));
    }).then(text);
  // The certificate is put to use a moment after it is issued, with no word in the log.
  for (
    let tries = 0;
    tries < 100 &&
    !(await ask('/healthz').then(
      () => true,
      () => false,
    ));
    tries++
  ) {
    await pause(50);
  }
  return { port, url, ask };
}
