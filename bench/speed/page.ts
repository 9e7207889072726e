import { setTimeout as sleep } from 'node:timers/promises';
import type { Ms } from '@oscurilandia/core';
import { chromium } from '@playwright/test';
import { CHROMIUM_FLAGS, findChromium } from '../../scripts/programs.ts';
import { percentile } from '../figures.ts';
import { BusyRoom } from './busy-room.ts';
import { Subject } from './subject.ts';

const TRACE_MS: Ms = 10_000;
const QUIET_MS: Ms = 3000;
const SCRIPT_EVENTS = new Set(['FunctionCall', 'RunMicrotasks', 'EventDispatch', 'FireAnimationFrame', 'TimerFire']);

interface TraceEvent {
  name: string;
  /** Both in microseconds. */
  ts: number;
  dur?: number;
}

export interface PageFigures {
  'frames/s': number;
  'median script ms/frame': number;
  'p95 script ms/frame': number;
  'frames while still': number;
}

/** A laptop's page in a room where 30 players throw at a 21×21 plaza, and then stop. */
export async function measurePage(): Promise<PageFigures> {
  const subject = await Subject.start('oscurilandia');
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
  const room = await BusyRoom.open(subject, { players: 30, spectators: 0, size: 21, mode: 'clues' });
  try {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: 'en' });
    await page.goto(`http://127.0.0.1:${subject.port}/r/${room.code}`);
    await page.getByRole('button', { name: 'Join the room' }).click();
    room.start(1);
    await page.getByRole('grid').waitFor();
    await sleep(4000);
    const trace = async (ms: Ms): Promise<TraceEvent[]> => {
      await browser.startTracing(page, { categories: ['devtools.timeline', 'v8.execute'] });
      await sleep(ms);
      return (JSON.parse((await browser.stopTracing()).toString()) as { traceEvents: TraceEvent[] }).traceEvents;
    };
    const frames = scriptTimeByFrame(await trace(TRACE_MS));
    room.rest();
    await sleep(QUIET_MS * 2);
    const still = await trace(QUIET_MS);
    return {
      'frames/s': (frames.length * 1000) / TRACE_MS,
      'median script ms/frame': percentile(frames, 0.5),
      'p95 script ms/frame': percentile(frames, 0.95),
      'frames while still': still.filter(({ name }) => name === 'FireAnimationFrame').length,
    };
  } finally {
    room.close();
    await browser.close();
    await subject.close();
  }
}

/** All script between one frame and the next, whatever started it: messages, timers, rendering and drawing. */
function scriptTimeByFrame(events: TraceEvent[]): Ms[] {
  const frames: Ms[] = [];
  let microseconds = 0;
  let countedUntil = 0;
  let hasDrawn = false;
  for (const { name, ts, dur = 0 } of events.toSorted((a, b) => a.ts - b.ts)) {
    hasDrawn ||= name === 'FireAnimationFrame';
    if (SCRIPT_EVENTS.has(name)) {
      // Events nest, and time counts once.
      microseconds += Math.max(0, ts + dur - Math.max(ts, countedUntil));
      countedUntil = Math.max(countedUntil, ts + dur);
    } else if (name === 'PrePaint' && hasDrawn) {
      frames.push(microseconds / 1000);
      microseconds = 0;
      hasDrawn = false;
    }
  }
  return frames;
}
