import type { CDPSession } from '@playwright/test';
import { ageBrowser } from './old-browser.ts';
import { screenFaults } from './screen-faults.ts';
import { PHONE } from './test.ts';
import type { Visitor } from './visitor.ts';

export const SPANISH_PHONE = { ...PHONE, deviceScaleFactor: 1, locale: 'es-CL', reducedMotion: 'reduce' } as const;

/** The language to look at. The walk itself finds its way in Spanish. */
const LANGUAGE = process.env.SCREEN_LANGUAGE ?? 'es';
/** `en-XA` is the made-up language with long words. */
const LONG_WORDED = process.env.SCREEN_LANGUAGE ?? 'en-XA';
const PLAIN = { fontSize: 16, forcedColors: 'none' as 'none' | 'active', language: LANGUAGE, isProjected: false };

/** The last is also how the page is left. Forced colours change no layout, so they share a turn. */
const ON_A_PHONE = [
  { ...PLAIN, name: 'landscape', width: 640, height: 360 },
  { ...PLAIN, name: 'large-text', width: 360, height: 640, fontSize: 24, forcedColors: 'active' as const },
  { ...PLAIN, name: 'narrow', width: 320, height: 568 },
  { ...PLAIN, name: 'portrait', width: 360, height: 640, language: LONG_WORDED },
];
export const ON_A_PROJECTOR = [{ ...PLAIN, name: 'projector', width: 1280, height: 720, isProjected: true }];

const SETTLING_MS = 350;

type Conditions = typeof ON_A_PHONE;

/** Looks at each screen in every condition, in a browser stripped to what the oldest ones have. */
export class Walker {
  readonly #visitor: Visitor;
  readonly #tools: CDPSession;
  readonly #conditions: Conditions;
  /** Each with where it was first seen. */
  readonly #faults = new Map<string, string>();

  private constructor(visitor: Visitor, tools: CDPSession, conditions: Conditions) {
    this.#visitor = visitor;
    this.#tools = tools;
    this.#conditions = conditions;
  }

  static async follow(visitor: Visitor, conditions = ON_A_PHONE): Promise<Walker> {
    await ageBrowser(visitor.page);
    return new Walker(visitor, await visitor.page.context().newCDPSession(visitor.page), conditions);
  }

  takeFaults(): string[] {
    const faults = [...this.#faults].map(([fault, screen]) => `${screen}, ${fault}`);
    this.#faults.clear();
    return faults;
  }

  /** Once something that matches `sign` is showing. `cover` is something that is meant to hide the rest. */
  async look(screen: string, sign: string, cover = 'dialog[open]'): Promise<void> {
    const { page } = this.#visitor;
    await page.locator(sign).first().waitFor();
    for (const { name, width, height, fontSize, forcedColors, language, isProjected } of this.#conditions) {
      await Promise.all([
        page.setViewportSize({ width, height }),
        page.emulateMedia({ forcedColors }),
        this.#speak(language),
        this.#tools.send('Page.setFontSizes', { fontSizes: { standard: fontSize } }),
      ]);
      // A board measures itself on one frame, and is laid out on the next.
      await page.evaluate(() =>
        document.fonts.ready.then(
          () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
        ),
      );
      const findFaults = () => page.evaluate(screenFaults, { width, height, cover, isProjected });
      const atFirst = await findFaults();
      // A toast and a scrolling box follow a change of size a moment later.
      if (atFirst.length > 0) await page.evaluate((ms) => new Promise((done) => setTimeout(done, ms)), SETTLING_MS);
      for (const fault of atFirst.length > 0 ? await findFaults() : []) {
        if (!this.#faults.has(`${name}: ${fault}`)) this.#faults.set(`${name}: ${fault}`, screen);
      }
      await this.#visitor.photograph(`walk-${screen}-${name}`);
    }
    await this.#speak('es');
  }

  /** Through the picker, which may be under a dialog, and does not offer the made-up language. */
  #speak(language: string): Promise<void> {
    return this.#visitor.page.evaluate(async (tag) => {
      if (document.documentElement.lang === tag) return;
      const picker = document.querySelector('select:has(option[lang])') as HTMLSelectElement;
      const option = picker.appendChild(new Option('', tag, false, true));
      const spoken = new Promise((done) =>
        new MutationObserver(done).observe(document.documentElement, { attributeFilter: ['lang'] }),
      );
      picker.dispatchEvent(new Event('change'));
      option.remove();
      await spoken;
    }, language);
  }

  /** Opens a dialog, looks at it and at whatever `inside` opens from it, and closes it. */
  async open(
    screen: string,
    button: string | RegExp,
    sign = '.dialog-body > *',
    inside?: () => Promise<void>,
  ): Promise<void> {
    const dialogs = this.#visitor.page.locator('dialog[open]');
    const depth = await dialogs.count();
    const top = depth > 0 ? dialogs.last() : this.#visitor.page;
    await top.getByRole('button', { name: button, exact: true }).last().click();
    await dialogs.nth(depth).locator(sign).first().waitFor();
    await this.look(screen, 'dialog[open]');
    await inside?.();
    await dialogs.nth(depth).locator('> .dialog-heading button').click();
  }
}
