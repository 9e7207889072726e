import { fileURLToPath } from 'node:url';
import type { Ms } from '@oscurilandia/core';
import { catalog } from '@oscurilandia/core/catalog';
import { pino } from 'pino';
import proxyAddress from 'proxy-addr';
import { lanHostnames, localHostname } from './addresses.ts';
import { systemClock } from './clock.ts';
import { tuneCollector } from './collector.ts';
import { startServer } from './server.ts';
import type { Settings } from './settings.ts';
import { Tunnel } from './tunnel.ts';

/** All that was answered is already stored, so a shutdown that hangs can be cut short at no cost. */
const SHUTDOWN_PATIENCE_MS: Ms = 5000;

/** Serves in this process until it is told to stop. */
export async function serve(settings: Settings, { share = false }): Promise<void> {
  if (share && settings.publicUrl) throw new Error('--share gets an address of its own. Unset PUBLIC_URL to use it.');
  tuneCollector();
  // A Redis error carries its command, and so whatever players typed.
  const logger = pino({ level: settings.logLevel, redact: ['err.command.args', 'err.previousErrors'] });
  const webRoot = fileURLToPath(new URL('web', import.meta.url));
  const tunnel = share ? new Tunnel(systemClock, console.log) : undefined;
  const surroundings = { catalog, clock: systemClock, logger, webRoot, tunnel };
  const server = await startServer(tunnel ? trustingTunnel(settings) : settings, surroundings);

  process.once('exit', () => tunnel?.close());
  for (const signal of ['SIGINT', 'SIGTERM', ...(tunnel ? ['SIGHUP'] : [])]) {
    process.once(signal, async () => {
      tunnel?.close();
      logger.info({ signal }, 'Shutting down');
      setTimeout(() => process.exit(), SHUTDOWN_PATIENCE_MS);
      await server.close();
      process.exit();
    });
  }
  console.log(greeting(settings, server.port));
  await tunnel?.open(server.accept);
}

/** The tunnel connects from this machine. Trusting any one hop would let a player on the Wi-Fi pick their address. */
function trustingTunnel(settings: Settings): Settings {
  const isHere = proxyAddress.compile('loopback');
  return {
    ...settings,
    trustProxy: (address, hop) => (hop === 0 && isHere(address, hop)) || settings.trustProxy(address, hop),
  };
}

function greeting({ host, publicUrl, lanInvites }: Settings, port: number): string {
  return [
    'Oscurilandia is ready.',
    `  Local:   http://${localHostname(host)}:${port}/`,
    ...(lanInvites ? lanHostnames(host) : []).map((hostname) => `  Network: http://${hostname}:${port}/`),
    ...(publicUrl ? [`  Public:  ${publicUrl}`] : []),
  ].join('\n');
}
