import { type EggsView, soloOfBot } from '@oscurilandia/core/games/eggs';
import { playUpToLastEgg } from './support/daily.ts';
import { chooseByKeys, untilEggsMayFly } from './support/eggs.ts';
import { expect, PHONE, test } from './support/test.ts';
import type { Visitor } from './support/visitor.ts';

const DAY = '2027-03-05';
const SCORE = { points: 80, eggsLeft: 0, vehicles: { K: [2, 3], C: [4, 5], T: [0, 10] } };

const heading = ({ page }: Visitor, name: string | RegExp) => page.getByRole('heading', { name });

async function copied(visitor: Visitor, button: string): Promise<string> {
  const { page } = visitor;
  await page.evaluate(() => addEventListener('copy', ({ target }) => sessionStorage.setItem('copied', target.value)));
  await visitor.press(button);
  return page.evaluate(() => sessionStorage.getItem('copied') ?? '');
}

/** What the browser holds before its first visit. */
function keep({ page }: Visitor, values: object): Promise<unknown> {
  return page.addInitScript((values) => {
    for (const [name, value] of Object.entries(values)) localStorage[`oscurilandia.${name}`] ??= JSON.stringify(value);
  }, values);
}

test('two friends swap links a day apart, see both results, and one takes it all to a new phone', async ({
  site,
  visit,
}) => {
  const [anas, betos] = (['easy', 'hard'] as const).map((level) => soloOfBot(DAY, level).points);
  const ana = await visit({ ...PHONE, timezoneId: 'Pacific/Kiritimati' });
  const beto = await visit({ timezoneId: 'Pacific/Honolulu' });
  for (const { page } of [ana, beto]) await page.clock.setFixedTime('2027-03-04T12:00:00Z');
  await keep(ana, { march: { stars: { 1: 3, 2: 2 }, endless: {} }, 'karel-draft-1': 'move();' });
  await keep(beto, { name: 'Beto', 'egg-lessons': ['puzzle'] });

  await ana.page.goto(site.url);
  await ana.page.getByRole('link', { name: 'Today’s plaza' }).click();
  await ana.press('Skip');
  await (await playUpToLastEgg(ana, DAY, 'easy'))();
  await ana.press('Challenge a friend');
  await ana.page.getByRole('textbox').fill('<b>Ana');
  const pasted = (await copied(ana, 'Copy my result')).split('\n');
  expect(pasted[1]).toMatch(new RegExp(`^${anas} of 122 points · \\d+% accuracy$`));
  await ana.press('Close');
  await ana.press('Review my eggs');
  const worst = await ana.page.locator('.review-worst').first().innerText();
  await ana.press(worst.trim());
  await expect(ana.page.locator('.replay-caption')).toHaveText(worst);

  await beto.page.goto(`${pasted.at(-1)}).`);
  await expect(heading(beto, new RegExp(`Beat .<b>Ana.’s ${anas}`))).toBeVisible();
  await expect(beto.button(/Watch/)).toHaveCount(0);
  await beto.press('Play');
  await (await playUpToLastEgg(beto, DAY, 'hard'))();
  await expect(beto.page.locator('.duel strong')).toHaveText([`${betos}`, `${anas}`]);
  await beto.press(/^Watch/);
  await expect(beto.page.locator('.replay-caption')).toContainText('had about');
  await beto.press('Close');
  await beto.page.evaluate(() => Object.assign(document, { execCommand: () => false }));
  await beto.press('Send your result');
  await beto.press('Copy my result');
  const answer = await beto.page.getByRole('textbox', { name: /would not copy/ }).inputValue();

  await ana.page.goto(answer.split('\n').at(-1));
  await expect(ana.page.locator('.duel strong')).toHaveText([`${anas}`, `${betos}`]);
  await expect(ana.page.locator('.daily-week strong')).toHaveText([`${betos}`, `${anas}`]);
  await ana.expectAccessible();

  await ana.page.goto(`${site.url}carry`);
  await ana.button('Copy the link').waitFor();
  const link = await copied(ana, 'Copy the link');
  const phone = await visit({ ...PHONE, timezoneId: 'Pacific/Kiritimati' });
  await phone.page.clock.setFixedTime('2027-03-04T12:00:00Z');
  await keep(phone, { plazas: [{ seed: '2027-03-04', isDaily: true, score: SCORE }] });
  await phone.page.goto(link);
  await phone.press('Add to this browser');
  await expect(heading(phone, 'It is all here!')).toBeVisible();
  await expect(phone.page.getByRole('listitem')).toHaveText([
    '2 days in a row',
    '2 plazas',
    '1 rival',
    '5 stars',
    '1 program',
  ]);
  expect(await phone.page.evaluate(() => localStorage['oscurilandia.name'])).toBe('"<b>Ana"');
  expect(await phone.token()).not.toBe(await ana.token());
});

test('the plaza follows the calendar through midnight, a practice and days away', async ({ site, visit }) => {
  const ana = await visit({ timezoneId: 'America/Santiago', isLively: true });
  const { page } = ana;
  const at = (time: string) => page.clock.setFixedTime(`${time}-03:00`);
  const todays = page.getByRole('link', { name: 'Today’s plaza' });
  await keep(ana, { 'egg-lessons': ['puzzle'], plazas: [{ seed: '2027-03-04', isDaily: true, score: SCORE }] });

  await at('2027-03-04T23:59');
  await page.goto(`${site.url}daily`);
  await ana.press('Practice');
  await expect(heading(ana, 'Practice')).toBeVisible();
  await ana.tap(7, 7);
  await ana.press('Leave');
  await expect(heading(ana, '80 of 122 points')).toBeVisible();
  await at('2027-03-05T23:59');
  await todays.click();

  const throwLast = await playUpToLastEgg(ana, DAY, 'easy');
  await at('2027-03-06T00:01');
  await expect(heading(ana, 'Mar 5, 2027')).toBeVisible();
  await page.reload();
  await throwLast();
  await expect(page.getByText('2 days in a row')).toBeVisible();
  await todays.click();
  await expect(page.getByRole('grid')).toBeFocused();
  await chooseByKeys(ana, 7, 7);
  await expect(ana.cell(7, 7)).not.toHaveAccessibleName(/not egged/);

  await at('2027-03-09T09:00');
  await expect(heading(ana, 'Mar 6, 2027')).toBeVisible();
  await page.goto(`${site.url}daily`);
  await expect(heading(ana, 'Tuesday, March 9')).toBeVisible();
  await at('2027-03-10T09:00');
  await expect(heading(ana, 'Wednesday, March 10')).toBeVisible();
  await ana.press('Play');
  await expect(page).toHaveURL(`${site.url}p/2027-03-10`);
});

test('a plaza that an earlier release left half played in a room goes on in the page', async ({ site, visit }) => {
  const code = await site.createRoom({ mode: 'puzzle', seed: DAY, flightMs: 0 });
  const seat = await site.join<EggsView>({ room: code, name: 'Ana' });
  await seat.send('start');
  await untilEggsMayFly(seat);
  for (const column of [0, 1, 2, 2]) await seat.throwAt(7, column);
  const ana = await visit(PHONE);
  await keep(ana, { token: seat.auth.token, plazas: [{ seed: DAY, code, isDaily: true }] });
  await ana.page.goto(`${site.url}p/${DAY}`);
  await expect(ana.page.locator('.reload')).toHaveText(`${(await seat.sync()).view.eggsLeft} eggs left`);
  await expect(ana.cell(7, 1)).not.toHaveAccessibleName(/not egged/);
});
