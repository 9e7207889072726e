import { Random } from '@oscurilandia/core';
import {
  forecast,
  moveRange,
  pathBetween,
  type TacticsCommand,
  type TacticsView,
  tactics,
  type Unit,
} from '@oscurilandia/core/games/tactics';
import type { Player } from '../tests/support/player.ts';
import { lanUrl } from './support/site.ts';
import { expect, LAPTOP, LIVELY_LAPTOP, LIVELY_PHONE, PHONE, test } from './support/test.ts';
import type { Visitor } from './support/visitor.ts';

const SPANISH_PHONE = { ...PHONE, locale: 'es-CL' };
const END_TURN = /End turn|Terminar/;

async function viewOf(referee: Player<TacticsView>): Promise<TacticsView> {
  return (await referee.until(({ view }) => view)).view as TacticsView;
}

async function select(visitor: Visitor, { row, column }: Unit): Promise<void> {
  const label = await visitor.cell(row, column).getAttribute('aria-label');
  if (/selected|elegida/.test(label ?? '')) return;
  // A Cleric would offer to heal the unit instead.
  if (/be healed|puede curar/.test(label ?? '')) await visitor.page.getByRole('grid').press('Escape');
  await visitor.tap(row, column);
}

/** Gives an order as a person would, and waits for the page to show its effect. */
async function order(visitor: Visitor, view: TacticsView, command: TacticsCommand): Promise<void> {
  await expect(visitor.button(END_TURN)).toBeEnabled();
  await expect(visitor.page.locator('.tactics-log li')).toHaveCount(view.log.length);
  for (const { row, column, hp, maxHp } of view.units.filter(({ id }) => 'unit' in command && id === command.unit)) {
    await expect(visitor.cell(row, column)).toHaveAccessibleName(new RegExp(`, ${hp} (of|de) ${maxHp}`));
  }
  if (!('unit' in command)) {
    await visitor.press(END_TURN);
    await expect(visitor.button(END_TURN)).toBeDisabled();
    return;
  }
  const unit = view.units.find(({ id }) => id === command.unit) as Unit;
  await select(visitor, unit);
  if (command.type === 'move') {
    await visitor.tap(command.to.row, command.to.column);
    await expect(visitor.cell(unit.row, unit.column)).toHaveAccessibleName(/empty|vacía/);
    return;
  }
  const items = visitor.page.locator('.tactics-items li');
  if (command.type === 'equip') {
    await items
      .nth(command.slot ?? 0)
      .getByRole('button', { name: /^(Equip|Usar)/ })
      .click();
    await expect(items.nth(command.slot ?? 0)).toHaveAttribute('data-held');
    return;
  }
  const target = view.units.find(({ id }) => id === command.target) as Unit;
  if (command.type === 'give') {
    await items
      .nth(command.slot)
      .getByRole('button', { name: /^(Give|Dar)/ })
      .click();
    await visitor.tap(target.row, target.column);
    await expect(items).toHaveCount(unit.items.length - 1);
    return;
  }
  await visitor.tap(target.row, target.column);
  const bars = visitor.page.locator('.tactics-forecast .tactics-health strong');
  await expect(bars).toHaveCount(2);
  const promised = Number((await bars.first().innerText()).split('→')[1]);
  if (command.type === 'attack') {
    const { strike, counter } = forecast(view.field, unit, target);
    await expect(bars).toHaveText([`${target.hp} → ${strike.hp}`, `${unit.hp} → ${counter?.hp ?? unit.hp}`]);
  }
  await visitor.press(/Attack|Atacar|Heal|Curar/);
  await expect(visitor.cell(target.row, target.column)).toHaveAccessibleName(
    promised === 0 ? /empty|vacía/ : new RegExp(`, ${promised} (of|de) ${target.maxHp}`),
  );
}

test('a laptop and a phone build armies and fight until a Hero falls', async ({ site, visit }) => {
  test.slow();
  const link = `${site.url}r/${await site.createRoom({}, 'tactics')}`;
  const ana = await (await visit(LAPTOP)).enter(link, 'Ana');
  const beto = await (await visit(SPANISH_PHONE)).enter(link, 'Beto');
  await ana.choose('Field size', '7');
  await ana.choose('Round limit', 'None');
  await ana.choose('Turn clock', '3:00');
  await ana.page.getByLabel('Seed').fill(' Lana ');
  await ana.page.getByLabel('Seed').press('Enter');
  await expect(beto.page.getByLabel('Semilla')).toHaveValue('Lana');
  await ana.expectAccessible();
  await ana.photograph('tactics-lobby-laptop');
  await beto.photograph('tactics-lobby-phone', { fullPage: true });

  await beto.press('Cambiar ejército');
  const lineUp = beto.page.locator('.tactics-line-up');
  await lineUp.getByRole('radio', { name: 'Luchador' }).click();
  await beto.press('Alpaca');
  await lineUp.getByRole('radio', { name: 'Espadachín' }).click();
  await beto.press('Alpaca');
  await expect(beto.toast).toHaveText('Un ejército tiene como máximo 2 unidades de cada clase.');
  await beto.press(/^Hacha/);
  await expect(lineUp).toContainText('7 de 7 unidades, 9 de 12 objetos');
  await beto.expectAccessible();
  await beto.photograph('tactics-builder-phone');
  await lineUp.getByRole('radio', { name: 'Hechicero' }).click();
  await beto.button('Quitar unidad').dblclick();
  await beto.press('Listo');
  await expect(beto.page.locator('.tactics-muster li')).toHaveCount(6);
  await ana.press('Start');

  const referee = await site.join<TacticsView>({ room: link, watch: true });
  let view = await viewOf(referee);
  const [anaId, betoId] = view.tacticians.map(({ id }) => id);
  expect(
    view.units.filter(({ owner }) => owner === betoId).map(({ kind, items }) => `${kind} ${items.length}`),
  ).toEqual(['hero 1', 'alpaca 1', 'swordmaster 2', 'archer 1', 'alpaca 1', 'cleric 1']);
  for (const visitor of [ana, beto]) {
    await expect(visitor.page.getByRole('grid')).toBeInViewport({ ratio: 1 });
    await expect(visitor.leaderboard.nth(1)).toBeInViewport({ ratio: 1 });
    await visitor.expectNoScrolling();
  }

  // The bot thinks and the pages play. Beto gives up trying after two rounds, to keep the battle short.
  const random = new Random('tactics');
  const given = new Set<string>();
  const tabs = new Map<Visitor, Player>();
  for (const visitor of [ana, beto]) tabs.set(visitor, await site.join({ room: link, token: await visitor.token() }));
  let hasReloaded = false;
  while (view.turn !== null) {
    const visitor = view.turn === anaId ? ana : beto;
    const isResting = visitor === beto && view.round > 2;
    const command = (!isResting && tactics.bot?.(view.turn, view, 'normal', { now: 0, random })?.command) || {
      type: 'endTurn',
    };
    if (isResting && !hasReloaded) {
      await beto.page.reload();
      await expect(beto.page.locator('.tactics-log li')).toHaveCount(view.log.length);
      for (const { row, column, hp, maxHp } of view.units) {
        await expect(beto.cell(row, column)).toHaveAccessibleName(new RegExp(`, ${hp} de ${maxHp} de vida`));
      }
      hasReloaded = true;
    }
    // Each gives each kind of order by hand once, and after that from a second tab.
    const kind = `${view.turn} ${command.type}`;
    if (given.has(kind)) expect(await tabs.get(visitor)?.play(command.type, command)).toMatchObject({ ok: true });
    else await order(visitor, view, command);
    given.add(kind);
    view = await viewOf(referee);
  }
  expect([...given].map((kind) => kind.split(' ')[1])).toEqual(
    expect.arrayContaining(['move', 'attack', 'heal', 'give']),
  );
  expect(hasReloaded).toBe(true);

  await expect(ana.page.getByRole('heading', { name: 'You win!' })).toBeVisible();
  await expect(beto.page.getByRole('heading', { name: /Gana.*Ana/ })).toBeVisible();
  await ana.expectAccessible();
  await ana.photograph('tactics-results-laptop');
});

test('a turn by keyboard: a gift, a refusal in both languages, and an attack from a chosen cell', async ({
  site,
  visit,
}) => {
  const link = `${site.url}r/${await site.createRoom({ seed: 'andes' }, 'tactics')}`;
  const ana = await (await visit(LIVELY_LAPTOP)).enter(link, 'Ana');
  const beto = await site.join<TacticsView>({ room: link, name: 'Beto' });
  const type = async (keys: string): Promise<void> => {
    for (const key of keys.split(' ')) await ana.page.keyboard.press(key);
  };
  const card = ana.page.getByRole('region', { name: 'Selected unit' });
  const bars = ana.page.locator('.tactics-forecast .tactics-health strong');
  await ana.press('Start');
  await expect(ana.page.getByRole('grid')).toBeFocused();

  await type('n n n n n');
  await expect(card.getByRole('heading')).toHaveText('Alpaca');
  await ana.button('Give: Soul book').press('Enter');
  await expect(ana.page.getByRole('grid')).toBeFocused();
  await type('ArrowLeft Enter');
  await expect(card).toContainText('Carries nothing');
  await type('Enter');
  await ana.button('Equip: Soul book').press('Enter');
  await expect(ana.cell(1, 0)).toHaveAccessibleName(/Sorcerer, 55 of 55 hit points, Soul book, can still act/);
  await ana.expectAccessible();

  await ana.page.getByRole('grid').press('PageDown');
  await type('Enter');
  await expect(ana.toast).toHaveText('Too far: choose a dotted cell.');
  await ana.pickLanguage('Español');
  await ana.page.getByRole('grid').press('Enter');
  await expect(ana.toast).toHaveText('Muy lejos: elige una casilla con punto.');
  await ana.pickLanguage('English');
  await ana.page.getByRole('grid').press('PageUp');
  await type('ArrowDown ArrowDown ArrowRight ArrowRight Enter');
  await expect(ana.cell(2, 2)).toHaveAccessibleName(/Sorcerer/);
  await expect(ana.cell(2, 2)).not.toHaveAccessibleName(/can still act/);
  await type('e');

  await beto.until(({ view, you }) => view?.turn === you);
  const { deal } = await beto.sync();
  await beto.play('move', { deal, unit: 9, to: { row: 4, column: 4 } });
  await beto.play('move', { deal, unit: 8, to: { row: 5, column: 3 } });
  await beto.play('move', { deal, unit: 11, to: { row: 3, column: 5 } });
  await beto.play('endTurn', { deal });
  await expect(ana.button(END_TURN)).toBeEnabled();

  await type('Enter ArrowDown ArrowDown ArrowRight ArrowRight');
  await expect(ana.cell(4, 4)).toHaveAccessibleName(/can be attacked/);
  await type('Enter');
  await expect(bars).toHaveText(['70 → 37', '55 → 55']);
  await type('ArrowUp Enter');
  await expect(bars).toHaveText(['70 → 37', '55 → 13']);
  await ana.button('Use Dark book').press('Enter');
  await ana.expectAccessible();
  await ana.photograph('tactics-forecast-laptop');
  await type('ArrowDown Enter');
  await expect(ana.cell(3, 4)).toHaveAccessibleName(/Sorcerer, 13 of 55 hit points, Dark book/);
  await expect(ana.cell(4, 4)).toHaveAccessibleName(/SwordMaster, 37 of 70/);
  await expect(ana.page.locator('.tactics-log li')).toHaveText([/strikes back for 42/, /hits .* for 33/, /Soul book/]);

  await ana.press('Resign');
  await ana.press('Resign');
  await expect(ana.page.getByRole('heading', { name: /Beto.* wins/ })).toBeVisible();
});

test('eight armies fit a phone, and a spectator can inspect them but give no orders', async ({ site, visit }) => {
  const link = `${site.url}r/${await site.createRoom({ seed: 'puna' }, 'tactics')}`;
  const host = await site.join<TacticsView>({ room: link, name: 'Ana' });
  const beto = await (await visit(SPANISH_PHONE)).enter(link, 'Beto');
  for (const name of ['Carla', 'Dani', 'Eli', 'Fran', 'Gabi', 'Hernán del Valle'])
    await site.join({ room: link, name });
  const watcher = await visit(LAPTOP);
  await watcher.page.goto(`${site.url}w/${host.state.watchKey}`);
  await host.send('start');

  const { units } = await viewOf(host);
  const sorcerer = units.find(({ kind, owner }) => kind === 'sorcerer' && owner !== host.id) as Unit;
  for (const visitor of [beto, watcher]) {
    await expect(visitor.page.locator('.tactics-order li')).toHaveCount(8);
    await visitor.tap(sorcerer.row, sorcerer.column);
    await expect(visitor.page.locator('.tactics-items li').last()).toBeInViewport();
    await expect(visitor.page.getByRole('grid')).toBeInViewport({ ratio: 1 });
    await visitor.expectNoScrolling();
    await visitor.photograph(`tactics-eight-${visitor === beto ? 'phone' : 'watcher'}`);
  }
  await expect(
    watcher.page.locator('.tactics-match').getByRole('button', { name: /Give|End turn|Resign/ }),
  ).toHaveCount(0);
  await expect(watcher.leaderboard.nth(7)).toBeInViewport({ ratio: 1 });
  await beto.expectAccessible();
});

test('a double tap only shows the forecast, a gift to an enemy asks first, and End turn waits its turn', async ({
  site,
  line,
  visit,
}) => {
  const room = await site.createRoom({ seed: 'andes' }, 'tactics');
  const ana = await (await visit(LIVELY_PHONE)).enter(`${lanUrl(line)}r/${room}`, 'Ana');
  const beto = await site.join<TacticsView>({ room, name: 'Beto' });
  await ana.press('Start');
  await ana.tap(1, 0);
  await ana.tap(2, 2);
  await ana.press(END_TURN);
  const { deal } = await beto.until(({ view, you }) => view?.turn === you);
  await beto.play('move', { deal, unit: 9, to: { row: 4, column: 4 } });
  await beto.play('move', { deal, unit: 11, to: { row: 3, column: 5 } });
  await beto.play('endTurn', { deal });
  await expect(ana.button(END_TURN)).toBeEnabled();

  await ana.tap(2, 2);
  await ana.cell(4, 4).dblclick();
  await expect(ana.page.locator('.tactics-forecast')).toBeVisible();
  line.fail({ does: 'delay', ms: 150 });
  await ana.press('Attack');
  await ana.press(END_TURN);
  const { view } = await beto.until(({ view, you }) => view?.turn === you);
  expect(view?.log.map(({ type }) => type)).toEqual(['strike']);
  line.mend();

  const sorcerer = view?.units.find(({ kind, owner }) => kind === 'sorcerer' && owner !== beto.id) as Unit;
  const beside = moveRange(
    view,
    view.units.find(({ id }) => id === 11),
  ).find((cell) => pathBetween(view.field, cell, sorcerer).length === 2);
  await beto.play('move', { deal, unit: 11, to: beside });
  await beto.play('endTurn', { deal });
  await expect(ana.button(END_TURN)).toBeEnabled();
  await ana.tap(sorcerer.row, sorcerer.column);
  await ana.press('Give: Dark book');
  await ana.photograph('tactics-receivers-phone');
  await ana.button(/Alpaca.*Enemy/).dblclick();
  await expect(ana.button('Give it away')).toBeVisible();
  await ana.photograph('tactics-gift-phone');
  expect((await beto.sync()).view?.log).toHaveLength(1);
});
