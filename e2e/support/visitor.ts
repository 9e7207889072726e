import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Locator, type Page } from '@playwright/test';

/** One person at one browser. */
export class Visitor {
  readonly page: Page;
  readonly #hasTouch: boolean;

  constructor(page: Page, hasTouch: boolean) {
    this.page = page;
    this.#hasTouch = hasTouch;
  }

  /** Follows an invite, in either language, and waits to be inside. */
  async enter(link: string, name?: string): Promise<this> {
    await this.page.goto(link);
    if (name !== undefined) await this.page.getByRole('textbox', { name: /Your name|Tu nombre/ }).fill(name);
    await this.press(/Join the room|Entrar a la sala/);
    await expect(this.connection).toHaveAttribute('data-link', 'online');
    return this;
  }

  /** With it, a test can act for this person from a plain socket, as a second tab would. */
  token(): Promise<string> {
    return this.page.evaluate(() => JSON.parse(localStorage.getItem('oscurilandia.token') ?? ''));
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  async press(name: string | RegExp): Promise<void> {
    await this.button(name).last().click();
  }

  async choose(group: string, option: string | RegExp): Promise<void> {
    const radio = this.page
      .getByRole('group', { name: group, exact: true })
      .getByRole('radio', { name: option, exact: true });
    await radio.click();
    await expect(radio).toBeChecked();
  }

  /** From the home page, in either language, and waits to be inside. */
  async createRoom(name?: string): Promise<void> {
    await this.friendsDoor.click();
    if (name !== undefined) await this.page.getByRole('textbox', { name: /Your name|Tu nombre/ }).fill(name);
    await this.press(/^(Create a room|Crear una sala)$/);
    await expect(this.connection).toHaveAttribute('data-link', 'online');
  }

  /** As the host in the lobby: a mode or a game by its name, behind More if need be. */
  async pickMatch(name: string): Promise<void> {
    await this.press(/^(Change|Cambiar)$/);
    await this.page.locator('.match-cards').first().waitFor();
    const card = this.page.locator('.match-cards').getByText(name, { exact: true });
    if ((await card.count()) === 0) await this.press(/^(More|Más)$/);
    await card.click();
    await expect(this.page.locator('.next-match-bill h2')).toHaveText(name);
  }

  /** Makes these choices in the egg battle's settings, and closes them. */
  async adjust(choices: Record<string, string>): Promise<void> {
    await this.press(/^(Settings|Ajustes)$/);
    for (const [group, option] of Object.entries(choices)) await this.choose(group, option);
    await this.press(/^(Close|Cerrar)$/);
  }

  get friendsDoor(): Locator {
    return this.button(/^(Play with friends|Jugar con amigos)/);
  }

  async pickLanguage(name: string): Promise<void> {
    const picker = this.page.getByRole('combobox', { name: /^(Language|Idioma)$/ });
    const [tag = ''] = await picker.selectOption({ label: name });
    // Its words have to be fetched.
    await expect(this.page.locator('html')).toHaveAttribute('lang', tag);
  }

  get connection(): Locator {
    return this.page.locator('.connection');
  }

  get toast(): Locator {
    return this.page.locator('.toast:visible');
  }

  get leaderboard(): Locator {
    return this.page.locator('.leaderboard-rows li');
  }

  /** Its accessible name says what is on it. */
  cell(row: number, column: number): Locator {
    return this.page.locator(`[role=grid] tr:nth-child(${row + 1}) td:nth-child(${column + 1})`).first();
  }

  /** With a finger on a phone, and otherwise with the mouse. */
  async tap(row: number, column: number): Promise<void> {
    await this.cell(row, column)[this.#hasTouch ? 'tap' : 'click']();
  }

  async expectAccessible(): Promise<void> {
    // Contrast is judged on the settled page.
    await this.page.evaluate(() => {
      for (const animation of document.getAnimations()) animation.finish();
    });
    // The page has no frames, so one pass does, and what passed needs no description.
    const axe = new AxeBuilder({ page: this.page }).setLegacyMode().options({ resultTypes: ['violations'] });
    const { violations } = await axe.analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`)).toEqual([]);
  }

  async expectNoScrolling(): Promise<void> {
    const overflow = await this.page.evaluate(() => {
      const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
      return [scrollWidth - clientWidth, scrollHeight - clientHeight];
    });
    expect(overflow).toEqual([0, 0]);
  }

  /** Saves a picture for a person to look at, when SCREENSHOTS names a folder. */
  async photograph(name: string, options: { fullPage?: boolean } = {}): Promise<void> {
    const folder = process.env.SCREENSHOTS;
    if (folder) await this.page.screenshot({ path: `${folder}/${name}.png`, ...options });
  }
}
