import { createRequire } from 'node:module';
import type { CompatData, Identifier } from '@mdn/browser-compat-data';
import { OLDEST_BROWSERS } from '../apps/web/build/oldest-browsers.ts';

/** MDN's tables of which browser has what. */
export const compatibility: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** Whether one of the oldest browsers lacks it altogether. What MDN does not list is not too new. */
export function isTooNew(feature: Identifier | undefined): boolean {
  const support = feature?.__compat?.support;
  if (!support) return false;
  return Object.entries(OLDEST_BROWSERS).some(([browser, oldest]) =>
    [support[browser as keyof typeof OLDEST_BROWSERS] ?? []]
      .flat()
      .every(({ version_added, flags }) => flags || !(Number(String(version_added).replace('≤', '')) <= oldest)),
  );
}
