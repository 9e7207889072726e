import { readFile } from 'node:fs/promises';
import type { Locator } from '@playwright/test';
import { expect, LAPTOP, PHONE, test } from './support/test.ts';
import type { Visitor } from './support/visitor.ts';

const editorOf = ({ page }: Visitor): Locator => page.getByRole('textbox', { name: 'Program', exact: true });

async function run(pupil: Visitor, source: string): Promise<void> {
  await editorOf(pupil).fill(source);
  await pupil.press('Run');
}

test('a teacher sets a lesson, finds who is stuck, and marks work that was finished at home', async ({
  site,
  visit,
}) => {
  const room = await site.createRoom({}, 'karel');
  const teacher = await (await visit(LAPTOP)).enter(`${site.url}r/${room}`);
  await teacher.choose('Play it as', 'A lesson');
  for (const name of ['This is a class', '2. The corner', '3. The trap']) {
    await teacher.page.getByRole('checkbox', { name }).click();
  }
  await expect(teacher.page.locator('.karel-run li')).toHaveText(['1. First rock', '4. All in a row']);
  await teacher.press('Start');

  const pupil = await (await visit(PHONE)).enter(`${site.url}r/${room}`);
  await pupil.page.getByRole('textbox', { name: 'Real name' }).fill('=Sofía');
  await pupil.press('Save');
  await run(pupil, 'move(4); pickRock()');
  await pupil.press('Next stage');
  await expect(pupil.page.getByRole('heading', { name: '4. All in a row' })).toBeVisible();
  const row = teacher.page.getByRole('row', { name: /=Sofía/ });
  for (const [source, told] of [
    ['', 'no command to run'],
    ['mvoe()', 'Did you mean “move”?'],
    ['pickRock()', 'leaves 7 rocks'],
  ]) {
    await run(pupil, source);
    await expect(row).toContainText(told);
  }
  await pupil.expectNoScrolling();
  await expect(row).toContainText(/Done, 1 attempt.*Stuck, 3 attempts/);
  await teacher.press('Menu');
  await teacher.press('Pause');
  await expect(pupil.page.getByRole('heading', { name: 'Paused' })).toBeVisible();
  await teacher.page.locator('.karel-stuck button').click();
  await expect(teacher.page.locator('.karel-listing [data-lit]')).toHaveText('pickRock()');
  await teacher.press('Close');
  await teacher.press('Resume');

  await pupil.press('1 of 2 stages cleared');
  await pupil.press('Move to another device');
  await expect(pupil.page.getByText('within 7 days')).toBeVisible();
  const atHome = await visit(LAPTOP);
  await atHome.page.goto(await pupil.page.locator('.invite-link').innerText());
  await atHome.press('Take the seat');
  await expect(editorOf(atHome)).toHaveText('pickRock()');
  await atHome.page.getByLabel('Speed').selectOption('Instant');
  await run(atHome, 'repeat (8) { pickRock(); move() }');
  await expect(atHome.page.getByText('You have cleared every stage!')).toBeVisible();

  await expect(row).toContainText('Done, 4 attempts');
  const [download] = await Promise.all([teacher.page.waitForEvent('download'), teacher.press('Download the sheet')]);
  const rows = (await readFile(await download.path(), 'utf8')).trim().split('\n');
  expect(rows.slice(1)).toEqual([expect.stringMatching(/^"'=Sofía","[^"]+",2,5,\d+,"repeat \(8\) \{ pickRock/)]);
});
