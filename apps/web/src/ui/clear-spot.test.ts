import { expect, test } from 'vitest';
import { clearSpot } from './clear-spot.ts';

const PHONE = { left: 0, top: 0, width: 360, height: 640 };
const band = (top: number, height: number) => ({ ...PHONE, top, height });

test('a toast takes the first gap that holds it, centred', () => {
  const spot = clearSpot({ width: 300, height: 40 }, PHONE, [band(0, 46), band(70, 30), band(150, 400)]);
  expect(spot).toMatchObject({ left: 30, top: 100 });
});

test('it moves aside for a board that fills the middle', () => {
  const board = { left: 140, top: 0, width: 360, height: 360 };
  expect(clearSpot({ width: 120, height: 40 }, { ...PHONE, width: 640, height: 360 }, [board]).left).toBe(4);
});

test('with no gap large enough it covers as little as it can, and on too short a screen it starts at the top', () => {
  expect(clearSpot({ width: 300, height: 40 }, PHONE, [band(0, 300), band(330, 310)]).top).toBe(290);
  expect(clearSpot({ width: 300, height: 700 }, PHONE, []).top).toBe(4);
});
