import type { PlayerId } from '@oscurilandia/core';
import type { PlayerView } from '@oscurilandia/core/room';
import { clamp } from '../../art/motion.ts';
import { palette, TEXT_FONT } from '../../art/palette.ts';
import { box, type Context, placed } from '../../art/pen.ts';
import { drawProtester } from '../../art/protester.ts';
import { Sprites } from '../../art/sprites.ts';
import { colourOf } from '../../art/teams.ts';
import type { Point, Rect } from '../../board/viewport.ts';
import { isSmallScreen } from '../../browser/small-screen.ts';
import type { TableState } from '../../table/game-ui.ts';
import { isAlone } from '../../table/standings.ts';
import { protesterOf } from '../../ui/player.tsx';

/** A protester's picture and throwing hand, in its own units from the feet. */
const EXTENT = { x: -0.85, y: -1.8, width: 1.7, height: 1.9 };
const HAND = { x: 0.53, y: -1.13 };
const SWING_POSES = 4;
/** The placard's share of the strip's height. */
const PLACARD = 0.27;
/** Narrower than this many placard heights, a name cannot be read. */
const LEAST_PLACARD = 2.9;
const PLACARD_GAP = 3;
/** A long name is narrowed by up to this much before it is cut short. */
const MOST_SQUEEZE = 1.3;

interface Stand extends Point {
  player: PlayerView;
  /** 1 faces right, and -1 left. */
  facing: number;
}

/** A phone's leaderboard lies right under the board and shows everyone already, so there the crowd is out of sight. */
export function showsCrowd(state: TableState): boolean {
  return !isSmallScreen.value || isAlone(state);
}

/** The protesters along the board's edge. You stand in the middle. */
export class Crowd {
  readonly #stands = new Map<PlayerId, Stand>();
  readonly #sprites = new Sprites();
  readonly #strip: Rect;
  readonly #you: PlayerId | null;
  readonly #isShown: boolean;
  readonly #pitch: number;
  readonly #scale: number;

  /** Eggs still come from where it stands when it is not shown. */
  constructor(players: PlayerView[], you: PlayerId | null, strip: Rect, isShown = true) {
    const lineup = players.filter(({ id }) => id !== you);
    lineup.splice(lineup.length >> 1, 0, ...players.filter(({ id }) => id === you));
    this.#strip = strip;
    this.#you = you;
    this.#isShown = isShown;
    const margin = strip.height * 0.3;
    this.#pitch = Math.min((strip.width - 2 * margin) / lineup.length, isShown ? strip.height * 1.9 : strip.width);
    const fullScale = (strip.height * (1 - PLACARD)) / 1.6;
    const isPacked = this.#pitch < fullScale * 0.9;
    this.#scale = fullScale * (isPacked ? 0.8 : 1);
    lineup.forEach((player, place) => {
      const fromMiddle = place - (lineup.length - 1) / 2;
      const isBehind = isPacked && player.id !== you && place % 2 === 1;
      const x = strip.x + strip.width / 2 + fromMiddle * this.#pitch;
      const y = strip.y + strip.height * (1.02 - PLACARD - (isBehind ? 0.15 : 0));
      this.#stands.set(player.id, { player, x, y, facing: fromMiddle > 0 ? -1 : 1 });
    });
  }

  handOf(player: PlayerId): Point {
    const { x, y, width, height } = this.#strip;
    const stand = this.#stands.get(player) ?? { x: x + width / 2, y: y + height, facing: 1 };
    return { x: stand.x + HAND.x * this.#scale * stand.facing, y: stand.y + HAND.y * this.#scale };
  }

  /** `swings` holds how far through a throw each thrower is. In a dense crowd only `named` get their placards. */
  draw(ctx: Context, swings: Map<PlayerId, number>, named: PlayerId[]): void {
    if (!this.#isShown) return;
    const isYours = ({ player }: Stand): number => Number(player.id === this.#you);
    const stands = [...this.#stands.values()].sort((a, b) => a.y - b.y || isYours(a) - isYours(b));
    const pixels = this.#scale * ctx.getTransform().a;
    for (const { player, x, y, facing } of stands) {
      const pose = Math.floor((swings.get(player.id) ?? 0) * SWING_POSES) % SWING_POSES;
      placed(ctx, { x, y, scale: this.#scale, alpha: player.connected ? 1 : 0.4 }, () => {
        ctx.scale(facing, 1);
        this.#sprites.stamp(ctx, pixels, `${player.id} ${pose}`, EXTENT, (own) =>
          drawProtester(own, protesterOf(player, pose / SWING_POSES)),
        );
      });
    }
    const hasRoom = this.#pitch >= this.#strip.height * PLACARD * LEAST_PLACARD;
    const wanted = hasRoom ? stands : [this.#you ?? '', ...named].flatMap((id) => this.#stands.get(id) ?? []);
    const taken: [left: number, right: number][] = [];
    for (const stand of wanted) this.#drawPlacard(ctx, stand, hasRoom, taken);
  }

  /** It stays down if it would cover one of those `taken`. */
  #drawPlacard(ctx: Context, { player, x }: Stand, hasRoom: boolean, taken: [number, number][]): void {
    const strip = this.#strip;
    const height = strip.height * PLACARD;
    ctx.font = `900 ${height * 0.68}px ${TEXT_FONT}`;
    const widest = (hasRoom ? this.#pitch : height * 6) - height * 0.55;
    const name = fitted(ctx, player.name, widest * MOST_SQUEEZE);
    const width = Math.min(widest, ctx.measureText(name).width) + height * 0.45;
    const middle = clamp(x, strip.x + width / 2, strip.x + strip.width - width / 2);
    if (!hasRoom && taken.some(([left, right]) => middle + width / 2 > left && middle - width / 2 < right)) return;
    taken.push([middle - width / 2 - PLACARD_GAP, middle + width / 2 + PLACARD_GAP]);
    placed(
      ctx,
      { x: middle, y: strip.y + strip.height - height * 0.62, turn: player.look % 2 ? 0.025 : -0.025 },
      () => {
        const border = player.id === this.#you ? 2.5 : 0;
        if (border)
          box(
            ctx,
            -width / 2 - border,
            -height / 2 - border,
            width + 2 * border,
            height + 2 * border,
            6,
            palette.paper,
            0,
          );
        box(ctx, -width / 2, -height / 2, width, height, 4, colourOf(player), 1.5);
        Object.assign(ctx, { fillStyle: palette.ink, textAlign: 'center', textBaseline: 'middle' }).fillText(
          name,
          0,
          1,
          widest,
        );
      },
    );
  }
}

function fitted(ctx: Context, name: string, width: number): string {
  const characters = [...name];
  let shown = name;
  while (characters.length > 1 && ctx.measureText(shown).width > width) {
    characters.pop();
    shown = `${characters.join('').trimEnd()}…`;
  }
  return shown;
}
