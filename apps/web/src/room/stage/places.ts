/** In heights of one figure. A row may hide the legs of the row behind, and never reaches its placards. */
const PLACE = { width: 1.15, widest: 1.5, height: 1.36, rowPitch: 1.08 };

interface Plaza {
  width: number;
  height: number;
  /** Of a figure. Below the least, some people are left out. */
  least: number;
  most: number;
}

export interface Staging {
  /** A figure's height. */
  size: number;
  /** What a placard has to itself. */
  width: number;
  rows: number;
  /** The middle of each one's feet, from the plaza's bottom left. Each next one is at the right end of a row. */
  places: { x: number; y: number; row: number }[];
}

/** Stands a crowd in rows, as large as the plaza allows. Lengths are in pixels. */
export function stage(people: number, plaza: Plaza): Staging {
  const sizeIn = (rows: number): number => plaza.height / (PLACE.height + (rows - 1) * PLACE.rowPitch);
  let best = { rows: 1, size: 0, fits: 0 };
  for (let rows = 1; rows === 1 || (rows <= people && sizeIn(rows) >= plaza.least); rows++) {
    const forAll = plaza.width / Math.ceil(people / rows) / PLACE.width;
    const size = Math.min(plaza.most, sizeIn(rows), Math.max(plaza.least, forAll));
    const fits = size <= forAll ? people : rows * Math.floor(plaza.width / size / PLACE.width);
    if (fits > best.fits || (fits === best.fits && size > best.size)) best = { rows, size, fits };
  }
  const { rows, size, fits } = best;
  const width = Math.min(size * PLACE.widest, plaza.width / Math.ceil(fits / rows));
  const places = Array.from({ length: fits }, (_, person) => {
    const row = person % rows;
    const inRow = Math.ceil((fits - row) / rows);
    const x = plaza.width / 2 + (Math.floor(person / rows) - (inRow - 1) / 2) * width;
    return { x, y: row * size * PLACE.rowPitch, row };
  });
  return { size, width, rows, places };
}
