import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Ms } from '@oscurilandia/core';
import { type CDPSession, chromium, type Page } from '@playwright/test';
import { CHROMIUM_FLAGS, findChromium } from '../../scripts/programs.ts';
import { percentile } from '../figures.ts';
import { Subject } from './subject.ts';

const SLOWDOWN = 4;
const DEALS_A_GRADE = 10;
/** Someone who taps quickly: the last egg's burst is still on screen. */
const BETWEEN_TAPS_MS: Ms = 300;
const FIRST_LOOK_MS: Ms = 2000;
const PRESS_MS: Ms = 80;
const QUICKEST_REPORTED_MS: Ms = 16;
const PLAZAS = new URL('../../apps/web/src/march/march-plazas.json', import.meta.url);

type MarchFigures = Record<
  `${'median' | 'p95' | 'worst'} tap ms` | `${'median' | 'worst'} deal ms` | 'worst stall ms',
  Ms
>;

/** Every hit of the last and largest plaza, then endless plazas of each grade. */
export async function measureMarch(): Promise<MarchFigures> {
  const subject = await Subject.start('oscurilandia');
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
  try {
    const phone = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
    const page = await browser.newPage({ ...phone, locale: 'en' });
    await page.goto(`http://127.0.0.1:${subject.port}/march#60`);
    await page.evaluate(() => navigator.serviceWorker.ready);
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });

    const { rows } = JSON.parse(readFileSync(PLAZAS, 'utf8')).at(-1) as { rows: string[] };
    const middles = await page
      .locator('[role=grid] td')
      .evaluateAll((cells) =>
        cells
          .map((cell) => cell.getBoundingClientRect())
          .map(({ x, y, width }) => ({ x: x + width / 2, y: y + width / 2 })),
      );
    const hits = middles.filter((_, cell) => /[KCT]/.test(rows.join('').charAt(cell)));
    await sleep(FIRST_LOOK_MS);
    const taps = await timeTaps(page, session, hits);

    const deals: Deal[] = [];
    for (const grade of [1, 2, 3])
      for (let deal = 0; deal < DEALS_A_GRADE; deal++) deals.push(await timeDeal(page, grade));
    const times = deals.map(({ ms }) => ms);
    return {
      'median tap ms': percentile(taps, 0.5),
      'p95 tap ms': percentile(taps, 0.95),
      'worst tap ms': Math.max(...taps),
      'median deal ms': percentile(times, 0.5),
      'worst deal ms': Math.max(...times),
      'worst stall ms': Math.max(...deals.map(({ stallMs }) => stallMs)),
    };
  } finally {
    await browser.close();
    await subject.close();
  }
}

/** From each finger's lifting until the next frame is on screen, by the browser's Event Timing, in steps of 8 ms. */
async function timeTaps(page: Page, session: CDPSession, points: { x: number; y: number }[]): Promise<Ms[]> {
  const reported = await page.evaluateHandle((durationThreshold) => {
    const times: number[] = [];
    new PerformanceObserver((list) => {
      times.push(...list.getEntriesByName('pointerup').map(({ duration }) => duration));
    }).observe({ type: 'event', durationThreshold } as PerformanceObserverInit);
    return times;
  }, QUICKEST_REPORTED_MS);
  for (const point of points) {
    const pressing = session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point] });
    await sleep(PRESS_MS);
    await Promise.all([pressing, session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })]);
    await sleep(BETWEEN_TAPS_MS);
  }
  await page.getByRole('img', { name: '3 of 3 stars' }).waitFor();
  await sleep(FIRST_LOOK_MS);
  const times = await reported.jsonValue();
  if (times.length === 0) throw new Error('The browser timed no tap');
  return points.map((_, tap) => times[tap] ?? QUICKEST_REPORTED_MS);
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
