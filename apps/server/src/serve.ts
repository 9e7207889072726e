import { fileURLToPath } from 'node:url';
import type { Ms } from '@oscurilandia/core';
import { catalog } from '@oscurilandia/core/catalog';
import { pino } from 'pino';
import { lanHostnames, localHostname } from './addresses.ts';
import { systemClock } from './clock.ts';
import { startServer } from './server.ts';
import type { Settings } from './settings.ts';

/** All that was answered is already stored, so a shutdown that hangs can be cut short at no cost. */
const SHUTDOWN_PATIENCE_MS: Ms = 5000;

/** Serves in this process until it is told to stop. */
export async function serve(settings: Settings): Promise<void> {
  const logger = pino({ level: settings.logLevel });
  const webRoot = fileURLToPath(new URL('web', import.meta.url));
  const server = await startServer(settings, { catalog, clock: systemClock, logger, webRoot });

  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, async () => {
      logger.info({ signal }, 'Shutting down');
      setTimeout(() => process.exit(), SHUTDOWN_PATIENCE_MS);
      await server.close();
      process.exit();
    });
  }
  console.log(greeting(settings, server.port));
}

function greeting({ host, publicUrl }: Settings, port: number): string {
  return [
    'Oscurilandia is ready.',
    `  Local:   http://${localHostname(host)}:${port}/`,
    ...lanHostnames(host).map((hostname) => `  Network: http://${hostname}:${port}/`),
    ...(publicUrl ? [`  Public:  ${publicUrl}`] : []),
  ].join('\n');
}
