export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

const STEP = 2;
const MARGIN = 4;
const LESSER_WEIGHT = 0.001;

/**
 * Where in `screen` something of this size covers least of the `obstacles`, and then of the `lesser` ones: the highest
 * such spot, centred if it can be.
 */
export function clearSpot(
  { width, height }: Pick<Box, 'width' | 'height'>,
  screen: Box,
  obstacles: Box[],
  lesser: Box[] = [],
): Box {
  const spare = screen.width - width;
  const spots: Box[] = [];
  for (let down = MARGIN; down === MARGIN || down + height + MARGIN <= screen.height; down += STEP) {
    for (const across of [spare / 2, MARGIN, spare - MARGIN]) {
      spots.push({ left: screen.left + across, top: screen.top + down, width, height });
    }
  }
  const under = (spot: Box, boxes: Box[]): number => boxes.reduce((sum, box) => sum + overlap(spot, box), 0);
  const covered = spots.map((spot) => under(spot, obstacles) + LESSER_WEIGHT * under(spot, lesser));
  return spots[covered.indexOf(Math.min(...covered))] as Box;
}

function overlap(a: Box, b: Box): number {
  const across = Math.min(a.left + a.width, b.left + b.width) - Math.max(a.left, b.left);
  const down = Math.min(a.top + a.height, b.top + b.height) - Math.max(a.top, b.top);
  return Math.max(0, across) * Math.max(0, down);
}
