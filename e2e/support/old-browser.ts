import type { Identifier } from '@mdn/browser-compat-data';
import type { Page } from '@playwright/test';
import { compatibility, isTooNew } from '../../scripts/compatibility.ts';

/** Playwright's own scripts need these. */
const KEPT = /^(Symbol|Iterator|Error)\b/;

/** Takes from a page every global, method and property that, by MDN's tables, one of the oldest browsers lacks. */
export async function ageBrowser(page: Page): Promise<void> {
  const owners = Object.entries({ ...compatibility.api, ...compatibility.javascript.builtins });
  const missing = owners.flatMap(([owner, members]) =>
    isTooNew(members as Identifier)
      ? [owner]
      : Object.entries(members)
          .filter(([name, member]) => name !== owner && isTooNew(member as Identifier))
          .map(([name]) => `${owner}.${name}`),
  );
  await page.addInitScript(
    (names) => {
      for (const [owner, member] of names.map((name) => name.split('.'))) {
        const places = member ? [window[owner], window[owner]?.prototype, owner === 'Window' && window] : [window];
        // `Response.json` is new, and a response's own `json` is not.
        if (member?.endsWith('_static')) delete window[owner]?.[member.replace('_static', '')];
        else for (const place of places) if (place) Reflect.deleteProperty(place, member ?? owner);
      }
    },
    missing.filter((name) => !KEPT.test(name)),
  );
}
