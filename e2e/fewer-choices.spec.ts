import type { EggsView } from '@oscurilandia/core/games/eggs';
import type { Page } from '@playwright/test';
import { untilEggsMayFly } from './support/eggs.ts';
import { expect, PHONE, test } from './support/test.ts';

/** The words of each control, board or player's row that the toast lies on. Undefined while there is no toast. */
function underToast(page: Page): Promise<string[] | undefined> {
  return page.evaluate(() => {
    const toast = document.querySelector('.toast:has(p)')?.getBoundingClientRect();
    if (!toast) return undefined;
    return [...document.querySelectorAll('button, a, select, [role=grid], .leaderboard li')]
      .filter((part) => {
        const { left, right, top, bottom } = part.getBoundingClientRect();
        return left < toast.right && right > toast.left && top < toast.bottom && bottom > toast.top;
      })
      .map((part) => part.ariaLabel ?? part.textContent);
  });
}

test('the home page shows where someone is, and fits a small phone in any language', async ({ site, visit }) => {
  const ana = await visit(PHONE);
  const visitOf = (name: string) => ({
    code: name,
    at: 0,
    game: 'eggs',
    seat: 'p1',
    typedName: '',
    others: 1,
    names: [name],
  });
  const score = { points: 104, eggsLeft: 0, vehicles: { K: [3, 3], C: [5, 5], T: [8, 10] } };
  await ana.page.clock.setFixedTime(new Date(2027, 2, 5, 12));
  await ana.page.addInitScript(
    (stored) => {
      for (const [name, value] of Object.entries(stored)) localStorage[`oscurilandia.${name}`] = JSON.stringify(value);
    },
    {
      visits: ['Gallina Rebelde', 'Beto', 'Caro'].map(visitOf),
      plazas: ['2027-03-05', '2027-03-04'].map((seed) => ({ seed, isDaily: true, score })),
      march: { stars: { 1: 3, 2: 2 }, endless: {} },
    },
  );
  await ana.page.goto(site.url);
  for (const language of ['en-XA', 'es', 'en']) {
    await ana.page.evaluate((tag) => localStorage.setItem('oscurilandia.chosenLanguage', `"${tag}"`), language);
    await ana.page.reload();
    await expect(ana.page.locator('html')).toHaveAttribute('lang', language);
    await expect(ana.page.locator('.home-door')).toHaveCount(3);
    await ana.page.evaluate(() => document.fonts.ready);
    await ana.expectNoScrolling();
  }
  await expect(ana.page.locator('.home-door')).toContainText([
    /Gallina Rebelde.?, and 2 others/,
    '104 points · 2-day streak',
    'Plaza 3 of 60 · 5 stars',
  ]);
});

test('a host’s lobby is a screen and a half, and a mode that can tour starts on one', async ({ site, visit }) => {
  const ana = await visit(PHONE);
  await ana.page.goto(site.url);
  await ana.createRoom('Ana');
  const line = await site.join({ room: ana.page.url(), token: await ana.token() });
  const options = async () => (await line.sync()).options;
  for (const name of ['Beto', 'Caro', 'Dani']) await site.join({ room: ana.page.url(), name });
  await expect(ana.page.locator('.stage li')).toHaveCount(4);
  expect(await ana.page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(960);
  await ana.press('Copy link');
  await expect.poll(() => underToast(ana.page)).toEqual([]);
  expect(await options()).toMatchObject({ mode: 'clues', place: 'tour' });

  await ana.adjust({ Place: 'Plaza', Size: '21×21' });
  await ana.pickMatch('Clues');
  expect(await options()).toMatchObject({ mode: 'clues', place: 'plaza', size: 21 });
  await ana.pickMatch('Classic');
  await ana.pickMatch('Party');
  expect(await options()).toMatchObject({ mode: 'party', place: 'tour', size: 15 });
  await ana.press('Change');
  await ana.press('More');
  await expect(ana.button(/^Puzzle/)).toBeFocused();
  await ana.expectAccessible();
});

test('on a phone, a Rotten egg’s toast covers nothing, and someone alone has no leaderboard', async ({
  site,
  visit,
}) => {
  const room = await site.createRoom({ mode: 'party', reloadMs: 0, flightMs: 0, roundSeconds: 0 });
  const ana = await (await visit(PHONE)).enter(`${site.url}r/${room}`, 'Ana');
  const line = await site.join<EggsView>({ room, token: await ana.token() });
  await line.send('start');
  await expect(ana.page.locator('.own-score')).toHaveText('Your score 0');
  await expect(ana.leaderboard).toHaveCount(0);

  for (const name of ['Beto', 'Caro', 'Dani']) await site.join({ room, name });
  await expect(ana.leaderboard).toHaveCount(4);
  await untilEggsMayFly(line);
  for (let { view } = await line.sync(); view.special !== 'rotten'; { view } = await line.sync())
    await line.throwAt(0, 0, view.special ? { egg: view.special } : {});
  await expect(ana.toast).toContainText('A Rotten egg!');
  await ana.photograph('rotten-toast');
  await expect.poll(() => underToast(ana.page)).toEqual([]);
});
