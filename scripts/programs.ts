import which from 'which';

/** The shell comes first: it opens no window for each visitor, so tests run sooner. */
const CHROMIUM_NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

/** Keep Chromium from calling home, and from needing a graphics card. */
export const CHROMIUM_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

function firstOnPath(names: string[]): string | undefined {
  return names.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);
}

/** Without one, Playwright uses its own. */
export function findChromium(): string | undefined {
  return process.env.CHROMIUM_PATH || firstOnPath(CHROMIUM_NAMES);
}

export function findRedis(): string | undefined {
  return firstOnPath(['redis-server', 'valkey-server']);
}

export function findCaddy(): string | undefined {
  return firstOnPath(['caddy']);
}

export function findPython(): string | undefined {
  return firstOnPath(['python3']);
}

/** `java` runs a source file only if the compiler came with it. */
export function findJava(): string | undefined {
  return firstOnPath(['javac']) && firstOnPath(['java']);
}

export function findOpenssl(): string | undefined {
  return firstOnPath(['openssl']);
}

export function findNginx(): string | undefined {
  return firstOnPath(['nginx', '/usr/sbin/nginx']);
}
