// Installs what it can of Firefox, WebKit and their drivers. The tests name whatever is still missing.
import { execFileSync } from 'node:child_process';
import which from 'which';
import { findFirefox, findGeckodriver, findWebKitDriver, findXvfb, GECKODRIVER_HOME } from './other-browsers.ts';

const DEBIAN_PACKAGES = { 'firefox-esr': findFirefox, 'webkit2gtk-driver': findWebKitDriver, xvfb: findXvfb };

const has = (program: string): boolean => which.sync(program, { nothrow: true }) !== null;
const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } } as const;

const missing = Object.entries(DEBIAN_PACKAGES).flatMap(([name, find]) => (find() ? [] : name));
if (missing.length > 0 && process.getuid?.() === 0 && has('apt-get')) {
  execFileSync('apt-get', ['update'], options);
  execFileSync('apt-get', ['install', '--yes', '--no-install-recommends', ...missing], options);
}
if (!findGeckodriver() && has('micromamba')) {
  execFileSync('micromamba', ['create', '--yes', '-p', GECKODRIVER_HOME, '-c', 'conda-forge', 'geckodriver'], options);
}
