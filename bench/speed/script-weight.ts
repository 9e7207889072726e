import { gzipSync } from 'node:zlib';
import { type Browser, chromium, type Response } from '@playwright/test';
import { MODES } from '../../packages/core/src/games/eggs/modes/all.ts';
import { CHROMIUM_FLAGS, findChromium } from '../../scripts/programs.ts';
import { Subject } from './subject.ts';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const PATIENCE_MS = 60_000;
/** The browser treats it as a site with https, and the page as one that friends can reach. */
const HOST = 'game.localhost';

export interface ScriptWeight {
  'KB at the door': number;
  'KB in the lobby': number;
  'KB at the podium': number;
  'KB as served': number;
  files: number;
  'not cached': number;
}

/** All the script that a newcomer's phone has fetched by each step, gzipped, in each mode of the egg battle. */
export async function weighScripts(): Promise<[mode: string, ScriptWeight][]> {
  const subject = await Subject.start('oscurilandia');
  const args = [...CHROMIUM_FLAGS, `--host-resolver-rules=MAP ${HOST} 127.0.0.1`];
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  try {
    const weights: [string, ScriptWeight][] = [];
    for (const mode of Object.keys(MODES)) weights.push([mode, await weighVisit(subject, browser, mode)]);
    return weights;
  } finally {
    await browser.close();
    await subject.close();
  }
}

async function weighVisit(subject: Subject, browser: Browser, mode: string): Promise<ScriptWeight> {
  const room = await subject.createRoom({ mode, place: 'tour' });
  const host = await subject.join({ room });
  const page = await browser.newPage({ ...PHONE, locale: 'en' });
  page.setDefaultTimeout(PATIENCE_MS);
  const scripts: Response[] = [];
  page.on('response', (response) => response.request().resourceType() === 'script' && scripts.push(response));
  const total = async (sizeOf: (script: Response) => Promise<number>): Promise<number> =>
    (await Promise.all(scripts.map(sizeOf))).reduce((sum, size) => sum + size, 0) / 1000;
  const weighAt = async (selector: string): Promise<number> => {
    await page.locator(selector).first().waitFor();
    for (let known = 0; known < scripts.length; await page.waitForTimeout(500)) known = scripts.length;
    return total(async (script) => gzipSync(await script.body(), { level: 9 }).length);
  };

  await page.goto(`http://${HOST}:${subject.port}/r/${room}`);
  const door = await weighAt('form');
  await page.getByRole('button', { name: 'Join the room' }).tap();
  const lobby = await weighAt('.lobby');
  await host.send('start');
  await weighAt('[role=grid]');
  await host.send('end');
  const weight = {
    'KB at the door': door,
    'KB in the lobby': lobby,
    'KB at the podium': await weighAt('.results-start'),
    'KB as served': await total(async (script) => (await script.request().sizes()).responseBodySize),
    files: scripts.length,
    'not cached': scripts.filter((script) => !script.headers()['cache-control']?.includes('immutable')).length,
  };
  await page.close();
  return weight;
}
