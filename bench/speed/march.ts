import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Ms } from '@oscurilandia/core';
import { chromium, type Page } from '@playwright/test';
import { CHROMIUM_FLAGS, findChromium } from '../../scripts/programs.ts';
import { percentile } from '../figures.ts';
import { Subject } from './subject.ts';

const SLOWDOWN = 4;
const DEALS_A_GRADE = 10;
/** Someone who taps quickly: the last egg's burst is still on screen. */
const BETWEEN_TAPS_MS: Ms = 300;
const PLAZAS = new URL('../../apps/web/src/march/march-plazas.json', import.meta.url);

type MarchFigures = Record<`${'median' | 'p95'} tap ms` | `${'median' | 'worst'} deal ms` | 'worst stall ms', Ms>;

/** Every hit of the last and largest plaza, then endless plazas of each grade. */
export async function measureMarch(): Promise<MarchFigures> {
  const subject = await Subject.start('oscurilandia');
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
  try {
    const phone = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
    const page = await browser.newPage({ ...phone, locale: 'en' });
    await page.goto(`http://127.0.0.1:${subject.port}/march#60`);
    await page.evaluate(() => navigator.serviceWorker.ready);
    await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });

    const { rows } = JSON.parse(readFileSync(PLAZAS, 'utf8')).at(-1) as { rows: string[] };
    const taps: Ms[] = [];
    for (const { index } of rows.join('').matchAll(/[KCT]/g)) taps.push(await timeTap(page, index));
    await page.getByRole('img', { name: '3 of 3 stars' }).waitFor();

    const deals: Deal[] = [];
    for (const grade of [1, 2, 3])
      for (let deal = 0; deal < DEALS_A_GRADE; deal++) deals.push(await timeDeal(page, grade));
    const times = deals.map(({ ms }) => ms);
    return {
      'median tap ms': percentile(taps, 0.5),
      'p95 tap ms': percentile(taps, 0.95),
      'median deal ms': percentile(times, 0.5),
      'worst deal ms': Math.max(...times),
      'worst stall ms': Math.max(...deals.map(({ stallMs }) => stallMs)),
    };
  } finally {
    await browser.close();
    await subject.close();
  }
}

/** From the finger's lifting to the end of the next frame, in which the board is drawn. */
async function timeTap(page: Page, cell: number): Promise<Ms> {
  const timer = await page.evaluateHandle(() => ({
    done: new Promise<number>((resolve) =>
      addEventListener(
        'pointerup',
        ({ timeStamp }) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp))),
        { once: true },
      ),
    ),
  }));
  await page.getByRole('grid').locator('td').nth(cell).tap();
  const ms = await timer.evaluate(({ done }) => done);
  await sleep(BETWEEN_TAPS_MS);
  return ms;
}

interface Deal {
  /** From asking to the first frame with a board. */
  ms: Ms;
  /** The longest wait for a frame while the solver is at work. */
  stallMs: Ms;
}

/** In a page that has just loaded, as for a first endless plaza, so the solver is cold. */
async function timeDeal(page: Page, grade: number): Promise<Deal> {
  await page.evaluate(`localStorage.removeItem('oscurilandia.march-endless-${grade}'); location.hash = ''`);
  await page.reload();
  await page.getByRole('heading', { name: 'Endless plazas' }).waitFor();
  await sleep(BETWEEN_TAPS_MS);
  return page.evaluate(async (hash) => {
    const askedAt = performance.now();
    location.hash = hash;
    let stallMs = 0;
    for (let before = askedAt; ; before = performance.now()) {
      await new Promise(requestAnimationFrame);
      if (document.querySelector('[role=grid]')) break;
      stallMs = Math.max(stallMs, performance.now() - before);
    }
    await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve));
    return { ms: performance.now() - askedAt, stallMs };
  }, `endless-${grade}`);
}
