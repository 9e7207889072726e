import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { expect, test } from './support/test.ts';

/** Runs in the browser: plays a piece into memory at full volume, and measures it. */
const RECORDER = `
import { Performance } from './performance.ts';
import { barOf } from './score.ts';
import { createMixer } from './voice.ts';

const RATE = 16000;
globalThis.record = async (piece, bars, tension) => {
  const barSeconds = barOf(piece, 0, tension).seconds;
  const audio = new OfflineAudioContext(1, Math.ceil(bars * barSeconds * RATE), RATE);
  const performance = new Performance(createMixer(audio), piece, 1);
  performance.playUntil(0.1, tension);
  for (let bar = 1; bar < bars; bar++) {
    audio.suspend(bar * barSeconds - 0.5).then(() => {
      performance.playUntil(bar * barSeconds + 0.1, tension);
      audio.resume();
    });
  }
  const samples = (await audio.startRendering()).getChannelData(0);
  const loudness = (from, seconds) => {
    const part = samples.subarray(Math.round(from * RATE), Math.round((from + seconds) * RATE));
    return Math.sqrt(part.reduce((sum, sample) => sum + sample * sample, 0) / part.length);
  };
  return {
    barSeconds,
    peak: samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0),
    quietestBeat: Math.min(...Array.from({ length: bars * 4 - 1 }, (_, beat) => loudness((beat * barSeconds) / 4, barSeconds / 4))),
    openings: [0, bars - 2, bars - 1].map((bar) => loudness(bar * barSeconds, barSeconds)),
  };
};`;

interface Recording {
  barSeconds: number;
  peak: number;
  quietestBeat: number;
  /** How loud the first bar is, and the last two. */
  openings: number[];
}

test('the music neither clips nor falls silent, goes round without a seam, and quickens with the tension', async ({
  page,
}) => {
  const resolveDir = fileURLToPath(new URL('../apps/web/src/sound', import.meta.url));
  const { outputFiles } = await build({ stdin: { contents: RECORDER, resolveDir }, bundle: true, write: false });
  await page.addScriptTag({ content: outputFiles[0]?.text ?? '' });
  const record = (piece: string, bars: number, tension = 0) =>
    page.evaluate<Recording>(`record('${piece}', ${bars}, ${tension})`);

  // Each loop is played once round, and one bar more.
  const match = [await record('match', 25), await record('match', 9, 1), await record('match', 9, 2)];
  const loops = [await record('lobby', 33), ...match];
  for (const { peak, quietestBeat } of [...loops, await record('fanfare', 4), await record('drumroll', 1)]) {
    expect(peak).toBeLessThan(0.9);
    expect(quietestBeat).toBeGreaterThan(0.01);
  }
  for (const { openings } of loops) {
    const [first = 0, beforeSeam = 0, afterSeam = 0] = openings;
    expect(afterSeam / first).toBeCloseTo(1, 0);
    expect(afterSeam / beforeSeam).toBeCloseTo(1, 0);
  }
  expect(match.map(({ barSeconds }) => Math.round(240 / barSeconds))).toEqual([108, 126, 148]);
});
