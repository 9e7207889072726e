import { palette, playerColour } from './palette.ts';
import { type Context, cycle, placed, shape } from './pen.ts';

/** A team has a shape as well as a colour. Each path fills a 16×16 square. */
const TEAM_SIGNS = [
  { colour: palette.yolk, path: 'M8 1.5a6.5 6.5 0 1 0 0 13a6.5 6.5 0 0 0 0-13' },
  { colour: palette.sky, path: 'M8 1.5L15 14H1Z' },
  { colour: palette.rose, path: 'M2 2h12v12H2Z' },
  { colour: palette.leaf, path: 'M8 .8L15.2 8L8 15.2L.8 8Z' },
] as const;

export function signOf(team: number): { colour: string; path: string } {
  return cycle<{ colour: string; path: string }>(TEAM_SIGNS, team);
}

/** Of a shirt, a placard or a splat: the team's, for someone who has one. */
export function colourOf({ look, team = null }: { look: number; team?: number | null }): string {
  return team === null ? playerColour(look) : signOf(team).colour;
}

/** Centred on the origin, and `size` across. */
export function drawSign(ctx: Context, team: number, size: number, fill = signOf(team).colour): void {
  placed(ctx, { x: -size / 2, y: -size / 2, scale: size / 16 }, () => shape(ctx, signOf(team).path, fill, 2));
}
