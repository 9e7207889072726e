import { type KarelView, STAGES } from '@oscurilandia/core/games/karel';
import type { Locator } from '@playwright/test';
import { expect, LAPTOP, LIVELY_PHONE, PHONE, test } from './support/test.ts';
import type { Visitor } from './support/visitor.ts';

const SPANISH_PHONE = { ...PHONE, locale: 'es-CL' };

const editorOf = ({ page }: Visitor): Locator => page.getByRole('textbox', { name: /^Programa?$/ });
const lineOf = ({ page }: Visitor): Locator => page.getByRole('textbox', { name: /Command line|Línea de órdenes/ });
const lastSaidTo = ({ page }: Visitor): Locator => page.locator('.karel-log p').last();
const countsOf = ({ page }: Visitor): Locator => page.locator('.karel-counts strong');

async function command(visitor: Visitor, line: string): Promise<void> {
  await lineOf(visitor).fill(line);
  await lineOf(visitor).press('Enter');
}

const TRAP_STAGE_SOLUTION = `turnRight() {
  repeat (3) { turnLeft() }
}
// Fetch a rock for the trap
move(2); turnLeft(); move(2)
pickRock()
turnRight(); move()
if (trapAhead()) {
  putRock()
}
while (frontIsClear()) { move() }
turnLeft(); move(); pickRock()`;

test('a race: one writes a program, one taps on a phone, and a spectator watches both', async ({ site, visit }) => {
  const code = await site.createRoom({}, 'karel');
  const ana = await (await visit(LAPTOP)).enter(`${site.url}r/${code}`, 'Ana');
  const beto = await (await visit(SPANISH_PHONE)).enter(`${site.url}r/${code}`, 'Beto');
  await expect(ana.page.getByRole('group', { name: 'Stage' }).getByRole('radio')).toHaveCount(STAGES.length);
  await ana.choose('Stage', '3. The trap');
  await ana.choose('Clock', '15:00');
  await ana.choose('Everyone’s boards', 'Live');
  await expect(beto.page.getByRole('heading', { name: '3. La trampa' })).toBeVisible();
  await ana.expectAccessible();
  await ana.photograph('lobby-laptop');
  await beto.photograph('lobby-guest-phone', { fullPage: true });
  await ana.press('Start');

  await test.step('each failure and refusal is worded in the player’s language', async () => {
    await command(ana, 'mvoe(2)');
    await expect(lastSaidTo(ana)).toHaveText('“mvoe” is not known. Did you mean “move”?');
    await expect(lineOf(ana)).toHaveValue('mvoe(2)');
    await command(ana, ' MOVE（9）');
    await expect(lastSaidTo(ana)).toHaveText('Cannot move: a wall is ahead.');
    await expect(ana.cell(4, 3)).toHaveAccessibleName(/robot facing east/);
    await command(ana, 'reset');
    await lineOf(ana).press('ArrowUp');
    await lineOf(ana).press('ArrowUp');
    await expect(lineOf(ana)).toHaveValue('MOVE（9）');
    await lineOf(ana).clear();

    await beto.press('Tapar');
    await expect(lastSaidTo(beto)).toHaveText('No puede tapar: la bolsa está vacía.');
    await command(beto, 'turnLeft(); move(2); repeat (3) { turnLeft() } move(4)');
    await expect(lastSaidTo(beto)).toHaveText('El robot cayó en una trampa.');
    await beto.photograph('trapped-phone');
    await beto.press('Avanzar');
    await expect(lastSaidTo(beto)).toContainText('El robot no puede salir de la trampa.');
    await beto.press('Reiniciar');
    for (const button of ['Avanzar', 'Avanzar', 'Girar', 'Avanzar', 'Avanzar', 'Recoger']) await beto.press(button);
    await expect(countsOf(beto)).toHaveText(['1', '1']);
    await beto.photograph('commands-phone');
  });

  await test.step('the editor completes, marks a mistake in place, and keeps its draft', async () => {
    await editorOf(ana).pressSequentially('pickR');
    await ana.page.getByRole('option', { name: /pickRock/ }).click();
    await ana.page.keyboard.type('\nturnLeftt()');
    await expect(ana.page.locator('.cm-lintRange-error')).toHaveText('turnLeftt');
    await expect(ana.page.locator('.karel-problem')).toContainText('Line 2, column 1');
    await ana.page.keyboard.type('; t');
    await expect(ana.page.getByRole('option', { name: /trapAhead/ })).toBeVisible();
    await ana.photograph('mistake-laptop');
    await editorOf(ana).fill(TRAP_STAGE_SOLUTION);
    await Promise.all([ana.page.reload(), beto.page.reload()]);
    await expect(editorOf(ana).locator('.cm-line')).toHaveText(TRAP_STAGE_SOLUTION.split('\n'));
    await expect(beto.cell(2, 2)).toHaveAccessibleName(/robot mirando al norte/);
    await expect(countsOf(beto)).toHaveText(['1', '1']);
  });

  await test.step('a run is stepped forward and back, with its line lit', async () => {
    const lit = ana.page.locator('.karel-running-line');
    for (let step = 0; step < 6; step++) await ana.press('Step forward');
    await expect(lit).toHaveText('pickRock()');
    await expect(countsOf(ana)).toHaveText(['1', '1']);
    await ana.press('Step back');
    await expect(lit).toContainText('move(2)');
    await expect(countsOf(ana)).toHaveText(['2', '0']);
    await ana.page.getByRole('slider').fill('17');
    await expect(lit).toContainText('while');
    await ana.expectAccessible();
    await ana.photograph('match-laptop');
    await ana.page.getByLabel('Speed').selectOption('Slow');
    await ana.press('Go on');
    await ana.press('Pause');
    await ana.page.getByLabel('Speed').selectOption('Fast');
    await ana.press('Go on');
    await expect(lastSaidTo(ana)).toContainText('Stage cleared!');
  });

  const { watchKey, view } = await (await site.join<KarelView>({ room: code, watch: true })).sync();
  expect(view?.racers.map(({ rocksLeft }) => rocksLeft)).toEqual([0, 1]);
  const watcher = await visit(LAPTOP);
  await watcher.page.goto(`${site.url}w/${watchKey}#${code}`);
  const boards = watcher.page.getByRole('region', { name: 'Live boards' }).getByRole('listitem');
  await expect(boards).toContainText([/Ana.*row 1, column 7/, /Beto.*row 2, column 2, facing north/]);
  await watcher.expectAccessible();
  await watcher.photograph('watcher-laptop');

  await test.step('a program is written on a phone by taps alone', async () => {
    await beto.choose('Controla el robot con', 'Programa');
    for (const word of ['repeat', 'turnLeft']) await beto.press(word);
    await expect(editorOf(beto).locator('.cm-line')).toHaveText(['repeat (2) {', '  turnLeft()', '}']);
    await beto.press('Ejecutar');
    await expect(boards.last()).toContainText('row 4, column 0, facing west');
    await beto.photograph('program-phone');
    await beto.expectAccessible();
    for (const visitor of [ana, beto]) {
      await visitor.expectNoScrolling();
      await expect(visitor.page.getByRole('grid')).toBeInViewport({ ratio: 1 });
      await expect(visitor.leaderboard.nth(1)).toBeInViewport({ ratio: 1 });
    }
  });

  await watcher.page.close();
  await beto.page.getByLabel('Velocidad').selectOption('Directo');
  await editorOf(beto).fill(TRAP_STAGE_SOLUTION);
  await editorOf(beto).press('ControlOrMeta+Enter');
  await expect(ana.page.getByRole('heading', { name: 'You win!' })).toBeVisible();
  await expect(ana.page.locator('.karel-programs pre').first()).toHaveText(TRAP_STAGE_SOLUTION);
  await expect(beto.page.locator('.karel-programs li')).toContainText([
    /Ana.*28 pasos, 15 instrucciones/,
    /Beto.*putRock/s,
  ]);
  await ana.expectAccessible();
  await ana.photograph('results-laptop', { fullPage: true });
  await beto.photograph('results-phone', { fullPage: true });
});

test('a teacher’s map is pasted, painted, kept by name, and played from its link', async ({ site, visit }) => {
  const ana = await visit(LAPTOP);
  await ana.page.goto(site.url);
  await ana.createRoom();
  await ana.pickMatch('Karel');
  await ana.press('Map editor');
  const text = ana.page.getByLabel('As text: type');
  await text.fill('>...\n..');
  await expect(ana.page.locator('.karel-problem')).toHaveText(
    'Line 2, column 3: This row is 2 wide, and the first is 4.',
  );
  await ana.tap(0, 1);
  await expect(text).toHaveValue('>...\n..');
  await ana.photograph('map-mistake-laptop');
  await expect(ana.button('Play this map')).toBeDisabled();
  await text.fill('>#o');
  await expect(ana.page.locator('.karel-problem')).toContainText('Nobody can win this map');
  await text.fill('\r\n> . . . \r\n....\r\n');
  await ana.cell(1, 0).hover();
  await ana.page.mouse.down();
  for (const column of [1, 2]) await ana.cell(1, column).hover();
  await ana.page.mouse.up();
  await ana.page.getByLabel('Columns').selectOption('5');
  await ana.choose('Paint with', 'Rock');
  await ana.page.getByRole('grid').focus();
  for (const key of ['ArrowUp', 'ArrowRight', 'ArrowRight', 'Enter']) await ana.page.keyboard.press(key);
  const painted = '► . . . ●\n■ ■ ■ . .';
  await expect(text).toHaveValue(painted);
  await ana.expectAccessible();
  await ana.photograph('map-editor-laptop');
  await ana.page.getByLabel('Name', { exact: true }).fill('Yard');
  await ana.press('Copy link');
  await text.press('ControlOrMeta+A');
  await text.press('ControlOrMeta+V');
  const link = await text.inputValue();
  await text.fill(painted);
  await ana.press('Play this map');
  await ana.choose('Stage', '2. The corner');
  await ana.page.reload();
  await ana.press('Yard');
  await expect(ana.page.getByRole('heading', { name: 'Yard', exact: true })).toBeVisible();
  await ana.photograph('course-laptop');
  await ana.press('Map editor');
  await text.fill('>o');
  await ana.press('Undo');
  await expect(text).toHaveValue(painted);

  const pupil = await visit(LAPTOP);
  await pupil.page.goto(link);
  await expect(pupil.page.getByRole('heading', { name: 'Karel: Yard' })).toBeVisible();
  await pupil.expectAccessible();
  await pupil.photograph('map-link-laptop');
  await pupil.press('Play this map');
  await expect(pupil.page.locator('.karel-status h2')).toHaveText('Yard');
  await command(pupil, 'while (noRockInBag()) {}');
  await expect(lastSaidTo(pupil)).toHaveText('Stopped after 10000 steps. Does a loop never end?');
  await expect(pupil.cell(0, 4)).toHaveAccessibleName(/rock/);
  await command(pupil, 'Q');
  await pupil.press('Cancel');
});

test('a learner steps to a mistake, mends it, and clears the stage at par', async ({ site, visit }) => {
  const ana = await (await visit(LIVELY_PHONE)).enter(`${site.url}r/${await site.createRoom({ stage: 4 }, 'karel')}`);
  await ana.press('Start');
  await ana.choose('Control the robot with', 'Program');
  const lines = editorOf(ana).locator('.cm-line');
  await editorOf(ana).pressSequentially('repeat (8) {\nmove()\npickRock()\n}');
  await expect(lines).toHaveText(['repeat (8) {', '  move()', '  pickRock()', '}']);
  for (const _ of [1, 2]) await ana.press('Step forward');
  await expect(lastSaidTo(ana)).toHaveText('Line 2: Cannot move: a rock is ahead.');

  await test.step('with a keyboard up, the line and its mistake are both in view', async () => {
    await editorOf(ana).press('ControlOrMeta+End');
    await ana.page.setViewportSize({ width: 360, height: 330 });
    await ana.page.keyboard.type('\n\nturnRight()');
    await expect(ana.page.locator('.karel-problem')).toContainText('Line 6, column 1: The robot only turns left.');
    const untranslated = ana.page.locator('.karel-problem [translate=no]');
    await expect(untranslated).toHaveText('turnRight() { repeat (3) { turnLeft() } }');
    for (const part of [
      ana.page.locator('.cm-lintRange-error'),
      ana.page.locator('.karel-problem'),
      ana.button('Run'),
    ]) {
      await expect(part).toBeInViewport({ ratio: 0.95 });
    }
    await ana.photograph('typing-phone');
    await ana.page.setViewportSize(PHONE.viewport);
  });

  await test.step('a second tab follows the draft, and finds nothing that was not shown', async () => {
    const other = await ana.page.context().newPage();
    await other.goto(ana.page.url());
    await expect(other.locator('.cm-line')).toHaveCount(6);
    await editorOf(ana).fill('repeat (8) { pickRock(); move() }');
    await expect(other.locator('.cm-line')).toHaveCount(1);
    for (const _ of [1, 2]) await ana.press('Step forward');
    await expect(other.locator('.karel-counts strong')).toHaveText(['7', '1']);
    await other.close();
  });

  await ana.page.getByLabel('Speed').selectOption('Instant');
  await ana.press('Go on');
  await expect(ana.page.locator('.karel-programs')).toContainText('Your shortest has 3. You have cleared 1 of 11');
  await expect(ana.page.getByRole('link', { name: 'Replay' })).toHaveAttribute('href', /^w\/\w+\/replay\/1$/);
  await ana.button('Next stage').dblclick();
  await expect(ana.page.getByRole('heading', { name: '5. Round the plaza' })).toBeVisible();
  expect(await ana.toast.allInnerTexts()).toEqual([]);
});
