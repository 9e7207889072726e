import type { Cell, GridSize } from '@oscurilandia/core';
import type { Place } from '@oscurilandia/core/games/eggs';
import { palette } from '../../../art/palette.ts';
import { box, type Context, cycle, disc, line, placed, scatter, shape } from '../../../art/pen.ts';

/** Cells with no ground, and the box around them. */
export interface Patch {
  cells: Cell[];
  x: number;
  y: number;
  width: number;
  height: number;
  isAtEdge: boolean;
}

/** What is paving stays pale and flat, so that nothing on it is taken for a mark. All bold art stands off the ground. */
interface Scenery {
  grout: string;
  stones: [even: string, odd: string];
  /** Paving that can hide nothing more, which keeps a tinge of the place. */
  dusk: [grout: string, stone: string];
  /** In the cell at the origin. */
  drawOnStone?(ctx: Context, row: number, column: number): void;
  /** Over all the paving. */
  drawPainted(ctx: Context, grid: GridSize): void;
  drawOffGround(ctx: Context, patch: Patch): void;
}

const { ink, paper, yolk, ember, rose, leaf, sky } = palette;
const STONE = '#c3cde6';

/** Draws in a circle of radius 1 that fills the grid. */
function inMiddle(ctx: Context, { rows, columns }: GridSize, alpha: number, draw: () => void): void {
  placed(ctx, { x: columns / 2, y: rows / 2, scale: Math.min(rows, columns) / 2, alpha }, draw);
}

function ring(ctx: Context, radius: number, colour: string, width: number): void {
  placed(ctx, { scale: radius }, () => line(ctx, 'M-1 0A1 1 0 0 1 1 0A1 1 0 0 1-1 0', colour, width / radius));
}

function allRound(ctx: Context, count: number, draw: (index: number) => void): void {
  for (let index = 0; index < count; index++) placed(ctx, { turn: (index / count) * Math.PI * 2 }, () => draw(index));
}

/** The whole patch in one colour, inside one outline, and then something on each of its cells. */
function filled(colour: string, drawOnCell: (ctx: Context, seed: number) => void): Scenery['drawOffGround'] {
  return (ctx, { cells }) => {
    for (const { row, column } of cells) box(ctx, column, row, 1, 1, 0, ink, 0.12);
    for (const { row, column } of cells) box(ctx, column - 0.01, row - 0.01, 1.02, 1.02, 0, colour, 0);
    for (const { row, column } of cells) {
      placed(ctx, { x: column + 0.5, y: row + 0.5 }, () => drawOnCell(ctx, row * 7 + column * 3));
    }
  };
}

const drawGarden = filled('#157552', (ctx, seed) => {
  disc(ctx, 0, 0, 0.36 + scatter(seed, 0) * 0.08, scatter(seed, 1) < 0.5 ? leaf : '#27ad76', 0.05);
  placed(ctx, { turn: scatter(seed, 2) * 7 }, () =>
    line(ctx, 'M-.14-.1h.001M.15-.04h.001M-.02.17h.001', cycle([rose, yolk, paper], seed), 0.13),
  );
});

const drawCrates = filled('#8a5a2b', (ctx, seed) => {
  box(ctx, -0.4, -0.4, 0.8, 0.8, 0.06, '#d9a05b', 0.05);
  for (const x of [-0.17, 0.17])
    for (const y of [-0.17, 0.17]) disc(ctx, x, y, 0.14, cycle([ember, leaf, yolk], seed), 0.04);
});

const drawTyres = filled('#4a4f6b', (ctx) => {
  disc(ctx, 0, 0, 0.4, ink, 0);
  ring(ctx, 0.26, '#6b7194', 0.07);
});

const drawBattlements = filled('#5560b0', (ctx) => box(ctx, -0.32, -0.32, 0.64, 0.64, 0.08, STONE, 0.05));

/** Water fills each of its cells to the corner, since anything pale there is taken for paving. */
function drawFountain(ctx: Context, patch: Patch): void {
  const { x, y, width, height } = patch;
  filled('#1769b8', () => {})(ctx, patch);
  placed(ctx, { x: x + width / 2, y: y + height / 2, scale: Math.min(width, height) / 5 }, () => {
    disc(ctx, 0, 0, 2.08, '#2f9be0', 0);
    ring(ctx, 1.7, sky, 0.1);
    disc(ctx, 0, 0, 0.95, paper, 0.1);
    disc(ctx, 0, 0, 0.7, sky, 0.06);
    allRound(ctx, 8, () => line(ctx, 'M0-.5Q.25-1 0-1.35M0-1.58v.001', '#fff', 0.15));
    disc(ctx, 0, 0, 0.3, yolk, 0.08);
  });
}

function drawHouse(ctx: Context, patch: Patch): void {
  const { cells, x, y, width, height } = patch;
  const [sunny, shaded] = cycle<[string, string]>(
    [
      ['#ff7a59', '#c23e1c'],
      ['#35c48b', '#157552'],
      ['#ffc629', '#d98e04'],
      ['#8fa6ff', '#4f6bed'],
    ],
    Math.floor(x / 5) + 2 * Math.floor(y / 5),
  );
  filled(shaded, (on) => line(on, 'M-.4 0q.2.3.4 0q.2.3.4 0', sunny, 0.07))(ctx, patch);
  if (cells.length < width * height) return;
  placed(ctx, { x: x + width / 2, y: y + height / 2 }, () => {
    box(ctx, -width / 2, -height / 2, width, height / 2, 0, sunny, 0.08);
    ctx.scale(width / 3, height / 3);
    line(ctx, 'M-1.3-1.1H1.3M-1.3-.75H1.3M-1.3-.4H1.3', shaded, 0.05);
    box(ctx, 0.55, -1.05, 0.5, 0.6, 0.05, paper, 0.07);
    box(ctx, -1, -0.9, 0.7, 0.55, 0.25, yolk, 0.07);
  });
}

function drawAwnings(ctx: Context, { rows, columns }: GridSize): void {
  const colours = [ember, '#f2a900', '#1f9d6b'] as const;
  for (let column = 0; column < columns; column++) {
    for (const [y, turn] of [[0, 0] as const, [rows, Math.PI] as const]) {
      placed(ctx, { x: column + 0.5, y, turn }, () => {
        shape(ctx, 'M-.5 0v.06a.25.16 0 0 0 .5 0V0Z', cycle(colours, Math.floor(column / 4)), 0.03);
        shape(ctx, 'M0 0v.06a.25.16 0 0 0 .5 0V0Z', '#fff', 0.03);
      });
    }
  }
}

export const SCENERY: Record<Place, Scenery> = {
  plaza: {
    grout: '#dfc592',
    stones: [paper, '#f9e9c6'],
    dusk: ['#6f6fb4', '#7c7cbf'],
    drawPainted: (ctx, grid) =>
      inMiddle(ctx, grid, 0.13, () => {
        allRound(ctx, 16, (ray) =>
          shape(ctx, ray % 2 ? 'M-.06-.35L0-.59L.06-.35Z' : 'M-.06-.35L0-.74L.06-.35Z', yolk, 0),
        );
        disc(ctx, 0, 0, 0.3, yolk, 0);
        ring(ctx, 0.81, yolk, 0.034);
      }),
    drawOffGround: drawGarden,
  },
  fountain: {
    grout: '#9fcfe0',
    stones: ['#effbff', '#dcf2fa'],
    dusk: ['#527fae', '#608dbb'],
    drawPainted: (ctx, grid) =>
      inMiddle(ctx, grid, 0.2, () => {
        for (const radius of [0.5, 0.68, 0.86]) ring(ctx, radius, sky, 0.05);
      }),
    drawOffGround: (ctx, patch) => (patch.isAtEdge ? drawGarden : drawFountain)(ctx, patch),
  },
  alleys: {
    grout: '#c4b5a8',
    stones: ['#f4ece4', '#ebe1d7'],
    dusk: ['#6d6a8e', '#7a779b'],
    drawOnStone: (ctx) => line(ctx, 'M.08.5H.92M.35.08V.5M.65.5V.92', '#d9cdc1', 0.035),
    drawPainted: () => {},
    drawOffGround: drawHouse,
  },
  market: {
    grout: '#eaa58f',
    stones: ['#fff1e6', '#ffd6c7'],
    dusk: ['#96618f', '#a46f9c'],
    drawPainted: drawAwnings,
    drawOffGround: drawCrates,
  },
  depot: {
    grout: '#a3abb5',
    stones: ['#e3e7ea', '#dbe0e4'],
    dusk: ['#5f6b7e', '#6c788b'],
    drawPainted(ctx, { rows, columns }) {
      for (let row = 3; row < rows; row += 3) box(ctx, 0, row - 0.05, columns, 0.1, 0, yolk, 0);
      for (let column = 1; column < columns; column++) {
        for (let row = 0; row < rows; row += 6) box(ctx, column - 0.04, row, 0.08, Math.min(3, rows - row), 0, yolk, 0);
      }
      for (const y of [0, rows - 0.18]) {
        box(ctx, 0, y, columns, 0.18, 0, yolk, 0);
        for (let x = 0; x < columns; x += 0.5)
          placed(ctx, { x, y }, () => shape(ctx, 'M0 .18L.15 0H.4L.25.18Z', ink, 0));
      }
    },
    drawOffGround: drawTyres,
  },
  searchlights: {
    grout: '#93a2e6',
    stones: ['#c9d3ff', '#bec9fb'],
    dusk: ['#40458f', '#4c529e'],
    drawPainted(ctx, { rows, columns }) {
      const reach = Math.max(rows, columns) * 1.4;
      const lamps = [
        { x: 0, y: 0, turn: 0.45 },
        { x: columns, y: 0, turn: 2.05 },
        { x: columns, y: rows, turn: 3.6 },
        { x: 0, y: rows, turn: 5.2 },
      ];
      for (const lamp of lamps) {
        placed(ctx, { ...lamp, scale: reach, alpha: 0.25 }, () => shape(ctx, 'M0 0L1-.11V.11Z', '#fffbd1', 0));
        placed(ctx, lamp, () => disc(ctx, 0, 0, 0.34, yolk, 0.07));
      }
    },
    drawOffGround: drawBattlements,
  },
  belfry: {
    grout: '#a9cf9a',
    stones: ['#f1fadf', '#e2f2cb'],
    dusk: ['#4f8478', '#5d9185'],
    drawPainted: (ctx, grid) =>
      inMiddle(ctx, grid, 0.3, () => {
        shape(
          ctx,
          'M-.08-.5a.08.08 0 0 1 .16 0C.42-.46.3.12.52.36H-.52C-.3.12-.42-.46-.08-.5ZM-.12.41a.12.12 0 0 0 .24 0Z',
          '#e0a411',
          0,
        );
        line(
          ctx,
          'M-.6-.3Q-.72-.05-.66.15M-.74-.44Q-.92-.08-.82.22M.6-.3Q.72-.05.66.15M.74-.44Q.92-.08.82.22',
          '#e0a411',
          0.05,
        );
      }),
    drawOffGround: drawBattlements,
  },
};
