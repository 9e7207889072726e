import { fileURLToPath } from 'node:url';
import which from 'which';

/** Debian has no geckodriver, so conda-forge's is installed here. */
export const GECKODRIVER_HOME = fileURLToPath(new URL('../node_modules/.cache/geckodriver', import.meta.url));

function finder(...names: string[]): () => string | undefined {
  return () => names.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);
}

export const findFirefox = finder('firefox-esr', 'firefox');
export const findGeckodriver = finder('geckodriver', `${GECKODRIVER_HOME}/bin/geckodriver`);
export const findWebKitDriver = finder('WebKitWebDriver');
export const findXvfb = finder('Xvfb');
