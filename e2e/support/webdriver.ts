import { writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { findFirefox, findGeckodriver, findWebKitDriver, findXvfb } from '../../scripts/other-browsers.ts';
import { Endpoint } from '../../tests/support/endpoint.ts';
import { freePort, Program, requireProgram } from '../../tests/support/program.ts';
import { type Scope, temporaryFolder } from '../../tests/support/scope.ts';

/** What the standard calls an element's reference. */
const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';

/**
 * A stock browser, over W3C WebDriver. Playwright drives only its own patched Firefox and WebKit, and Selenium's client
 * needs Node 22.
 */
export class DrivenBrowser {
  readonly #driver: Endpoint;
  #session = '/session';

  private constructor(driver: Endpoint) {
    this.#driver = driver;
  }

  static firefox(scope: Scope): Promise<DrivenBrowser> {
    const binary = requireProgram(scope, 'Firefox', findFirefox());
    // Without names to look up, it cannot call home.
    const options = { binary, args: ['-headless'], prefs: { 'network.dns.disabled': true } };
    const driver = requireProgram(scope, 'geckodriver', findGeckodriver());
    return DrivenBrowser.#start(scope, driver, { 'moz:firefoxOptions': options });
  }

  static async webKit(scope: Scope): Promise<DrivenBrowser> {
    const driver = requireProgram(scope, 'WebKitWebDriver', findWebKitDriver());
    const command = [requireProgram(scope, 'Xvfb', findXvfb()), '-displayfd', '1', '-nolisten', 'tcp'];
    const screen = await new Program(scope, { command, ready: /^\d+$/m }).start();
    scope.onTestFinished(async () => void (await screen.stop('SIGTERM')));
    const env = { DISPLAY: `:${/^\d+$/m.exec(screen.output)?.[0]}`, WEBKIT_DISABLE_COMPOSITING_MODE: '1' };
    return DrivenBrowser.#start(scope, driver, {}, env);
  }

  static async #start(scope: Scope, program: string, alwaysMatch: object, env = {}): Promise<DrivenBrowser> {
    const driver = new Endpoint(await freePort());
    const command = [program, '--host=127.0.0.1', `--port=${driver.port}`];
    await new Program(scope, { command, env: { HOME: temporaryFolder(scope), ...env } }).start();
    await expect(() => driver.get('/status')).toPass({ timeout: 15_000 });
    const browser = new DrivenBrowser(driver);
    const { sessionId } = await browser.#call('', { capabilities: { alwaysMatch } });
    browser.#session += `/${sessionId}`;
    scope.onTestFinished(async () => void (await driver.fetch(browser.#session, { method: 'DELETE' })));
    await browser.#call('/window/rect', { width: 1200, height: 800 });
    return browser;
  }

  async goto(url: string): Promise<void> {
    await this.#call('/url', { url });
  }

  /** The function is sent as text, so it can use nothing from around it. */
  evaluate<Result>(script: () => Result): Promise<Result> {
    return this.#call('/execute/sync', { script: `return (${script})()`, args: [] });
  }

  /** A real click, once there is something to take it. A selector that starts with a slash is an XPath. */
  click(selector: string): Promise<void> {
    return this.#actOn(selector, 'click', {});
  }

  press(button: string): Promise<void> {
    return this.click(`//button[not(@disabled)][normalize-space()="${button}" or @aria-label="${button}"]`);
  }

  type(selector: string, text: string): Promise<void> {
    return this.#actOn(selector, 'value', { text });
  }

  /** As `Visitor.photograph`. */
  async photograph(name: string): Promise<void> {
    const folder = process.env.SCREENSHOTS;
    if (folder) writeFileSync(`${folder}/${name}.png`, await this.#call('/screenshot'), 'base64');
  }

  #actOn(value: string, action: string, body: object): Promise<void> {
    return expect(async () => {
      const element = await this.#call('/element', { using: value.startsWith('/') ? 'xpath' : 'css selector', value });
      await this.#call(`/element/${element[ELEMENT]}/${action}`, body);
    }).toPass({ timeout: 30_000, intervals: [200] });
  }

  async #call(path: string, body?: object) {
    const address = this.#session + path;
    const response = await (body
      ? this.#driver.post(address, body, { 'content-type': 'application/json' })
      : this.#driver.get(address));
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
}
