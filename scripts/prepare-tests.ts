import { execFileSync } from 'node:child_process';
import which from 'which';
import { findCaddy, findChromium, findJava, findNginx, findOpenssl, findPython, findRedis } from './programs.ts';

const PROGRAMS = [
  { debianPackage: 'redis-server', find: findRedis, tests: 'the Redis store and several nodes' },
  { debianPackage: 'nginx-light', find: findNginx, tests: "the proxy's configuration" },
  { debianPackage: 'caddy', find: findCaddy, tests: 'https and --share' },
  { debianPackage: 'openssl', find: findOpenssl, tests: 'TLS to the store' },
  { debianPackage: 'python3', find: findPython, tests: 'the Python starter and the tutorial' },
  { debianPackage: 'default-jdk-headless', find: findJava, tests: 'the Java starter' },
];

function run(program: string, ...parameters: string[]): void {
  execFileSync(program, parameters, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

const missing = [{ debianPackage: 'chromium-headless-shell', find: findChromium }, ...PROGRAMS].filter(
  ({ find }) => !find(),
);
if (missing.length > 0 && process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true })) {
  run('apt-get', 'update');
  run('apt-get', 'install', '--yes', '--no-install-recommends', ...missing.map(({ debianPackage }) => debianPackage));
}
if (!findChromium()) run(process.execPath, 'node_modules/@playwright/test/cli.js', 'install', 'chromium');

for (const { debianPackage, tests } of PROGRAMS.filter(({ find }) => !find())) {
  if (process.env.CI) throw new Error(`CI skips nothing, and ${debianPackage} could not be installed.`);
  console.warn(`Skipping the tests of ${tests}: install ${debianPackage} to run them.`);
}
