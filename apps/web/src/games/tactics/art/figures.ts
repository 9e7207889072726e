import type { Held, UnitKind } from '@oscurilandia/core/games/tactics';
import { palette } from '../../../art/palette.ts';
import { box, type Context, disc, line, placed, shape, tube } from '../../../art/pen.ts';
import { drawAlpaca } from './alpaca.ts';
import { drawItem, isBook, STEEL, WOOD } from './items.ts';

const { ink, paper, yolk, ember, rose, night } = palette;
const TUNIC = 'M-.29-.14L-.24-.5Q-.2-.62 0-.62T.24-.5L.29-.14Z';
const ROBE = 'M-.37-.02L-.22-.54Q0-.68.22-.54L.37-.02Z';

export interface Costume {
  kind: UnitKind;
  colour: string;
  held: Held['kind'];
  /** An alpaca with a load wears a pack. */
  isLaden: boolean;
}

interface Person {
  skin: string;
  body(ctx: Context, colour: string): void;
  /** Drawn about the head's centre. */
  head(ctx: Context, colour: string, skin: string): void;
}

function drawTunic(ctx: Context, colour: string): void {
  tube(ctx, 'M-.13-.2v.13h-.04M.12-.2v.13h.06', WOOD, 0.09);
  shape(ctx, TUNIC, colour);
  line(ctx, 'M-.26-.27h.52', ink, 0.07);
  disc(ctx, 0.02, -0.27, 0.05, yolk, 0.03);
}

function drawFace(ctx: Context, skin: string): void {
  disc(ctx, 0, 0, 0.32, skin);
  line(ctx, 'M-.07.04v.035M.16.04v.035', ink, 0.075);
  line(ctx, 'M0 .19q.06.04.11-.01', ink, 0.035);
}

const PEOPLE: Record<Exclude<UnitKind, 'alpaca'>, Person> = {
  hero: {
    skin: '#d99a66',
    body(ctx, colour) {
      shape(ctx, 'M-.16-.62Q-.5-.5-.64-.1Q-.3-.02.2-.12Z', colour);
      drawTunic(ctx, colour);
      disc(ctx, -0.24, -0.5, 0.11, yolk, 0.05);
    },
    head(ctx, _colour, skin) {
      drawFace(ctx, skin);
      shape(ctx, 'M-.33.14Q-.44-.3 0-.32Q.38-.3.33-.02Q.1-.08.04-.14Q-.1-.04-.2-.06Z', '#6e4030');
      shape(ctx, 'M-.27-.2L-.34-.53L-.15-.39L0-.58L.15-.39L.34-.53L.27-.2Z', yolk);
      disc(ctx, 0, -0.32, 0.05, ember, 0.025);
    },
  },
  fighter: {
    skin: '#f2b78c',
    body(ctx, colour) {
      tube(ctx, 'M-.28-.5q-.2.08-.16.24', this.skin, 0.14);
      placed(ctx, { scale: 1.14 }, () => drawTunic(ctx, colour));
    },
    head(ctx, colour, skin) {
      drawFace(ctx, skin);
      shape(ctx, 'M-.32.04Q-.2.18.04.14Q.24.18.32.04Q.34.34.04.45Q-.32.34-.32.04Z', '#8a4b2a', 0.05);
      line(ctx, 'M-.01.25h.11', ink, 0.04);
      shape(ctx, 'M-.28-.12Q-.58-.18-.48-.52Q-.42-.32-.2-.28ZM.28-.12Q.58-.18.48-.52Q.42-.32.2-.28Z', paper, 0.05);
      shape(ctx, 'M-.33-.1C-.33-.5.33-.5.33-.1Z', colour);
      box(ctx, -0.35, -0.17, 0.7, 0.12, 0.04, STEEL, 0.05);
    },
  },
  swordmaster: {
    skin: '#ffd9b8',
    body(ctx, colour) {
      drawTunic(ctx, colour);
      line(ctx, 'M-.14-.56L.08-.34M.16-.56L.03-.42', paper, 0.055);
    },
    head(ctx, colour, skin) {
      shape(ctx, 'M-.08-.3Q-.2-.64-.46-.48Q-.62-.34-.58.04Q-.44-.06-.4-.24Z', '#4a3a78');
      drawFace(ctx, skin);
      shape(ctx, 'M-.33.1Q-.42-.38 0-.37Q.38-.36.33-.08H-.2Z', '#4a3a78');
      shape(ctx, 'M-.33-.1L-.6.2L-.44.26ZM-.33-.19H.32L.34-.07H-.34Z', colour, 0.045);
      line(ctx, 'M-.13-.01l.11.035M.22-.01l-.11.035', ink, 0.035);
    },
  },
  archer: {
    skin: '#b9764a',
    body(ctx, colour) {
      tube(ctx, 'M-.44-.6l-.07-.12', paper, 0.08);
      tube(ctx, 'M-.26-.28l-.16-.28', WOOD, 0.15);
      drawTunic(ctx, colour);
      line(ctx, 'M.18-.56L-.24-.3', ink, 0.05);
    },
    head(ctx, colour, skin) {
      drawFace(ctx, skin);
      tube(ctx, 'M-.29-.04q-.06.2.04.4', '#f0c05a', 0.1);
      shape(ctx, 'M-.06-.26Q-.1-.56-.42-.58Q-.4-.3-.06-.26Z', ember, 0.05);
      shape(ctx, 'M-.38-.06Q-.26-.36.02-.45Q.22-.3.52-.1Z', colour);
      shape(ctx, 'M-.38-.03L-.44-.26L.52-.1Z', '#2f9e6b', 0.05);
    },
  },
  sorcerer: {
    skin: '#ffd9b8',
    body(ctx, colour) {
      shape(ctx, ROBE, colour);
      shape(ctx, 'M-.1-.02L.02-.5L.14-.02Z', night, 0.04);
    },
    head(ctx, colour) {
      disc(ctx, 0, 0.02, 0.3, night);
      line(ctx, 'M-.08.09v.05M.14.09v.05', yolk, 0.09);
      shape(ctx, 'M-.28-.12Q-.18-.3-.16-.42L-.38-.42Q-.14-.68.08-.54Q.2-.36.28-.12Z', colour);
      shape(ctx, 'M-.5-.03Q0-.3.5-.09Q.1.06-.5-.03Z', colour);
      shape(ctx, 'M.01-.43l.035.08l.08.03l-.08.035l-.035.08l-.035-.08l-.08-.035l.08-.03Z', '#fff', 0);
    },
  },
  cleric: {
    skin: '#d99a66',
    body(ctx, colour) {
      shape(ctx, ROBE, colour);
      shape(ctx, 'M-.09-.02L-.06-.55H.1L.13-.02Z', '#fff', 0.04);
    },
    head(ctx, _colour, skin) {
      shape(ctx, 'M-.44.32Q-.46-.36 0-.36T.42.32Z', rose);
      disc(ctx, 0, 0, 0.31, skin);
      shape(ctx, 'M-.33.06C-.4-.44.4-.44.33.06Q.1-.04.03-.16Q-.08-.02-.33.06Z', rose, 0.05);
      line(ctx, 'M-.14.1q.05-.07.1 0M.1.1q.05-.07.1 0M-.02.19q.05.04.1 0', ink, 0.04);
      shape(ctx, 'M-.22-.24L-.28-.48Q0-.6.28-.48L.22-.24Q0-.3-.22-.24Z', '#fff');
      line(ctx, 'M0-.47v.13M-.065-.405h.13', palette.leaf, 0.05);
    },
  },
};

/** About 1.45 tall and as wide. The origin is between the feet, and it faces right. */
export function drawFigure(ctx: Context, { kind, colour, held, isLaden }: Costume): void {
  if (kind === 'alpaca') {
    drawAlpaca(ctx, colour, isLaden);
    return;
  }
  const person = PEOPLE[kind];
  placed(ctx, { x: -0.08 }, () => {
    person.body(ctx, colour);
    tube(ctx, held === 'none' ? 'M.22-.5l.12.18' : 'M.22-.48l.22.08', colour, 0.09);
    placed(ctx, { y: -0.86 }, () => person.head(ctx, colour, person.skin));
    if (held !== 'none') placed(ctx, gripOf(held), () => drawItem(ctx, held));
    if (held === 'none') disc(ctx, 0.35, -0.3, 0.075, person.skin, 0.05);
    else disc(ctx, 0.47, isBook(held) ? -0.24 : -0.38, 0.075, person.skin, 0.05);
  });
}

function gripOf(held: Held['kind']): { x: number; y: number; turn: number; scale?: number } {
  if (isBook(held)) return { x: 0.52, y: -0.48, turn: 0.15, scale: 0.78 };
  return held === 'bow' ? { x: 0.42, y: -0.45, turn: 0, scale: 0.9 } : { x: 0.54, y: -0.72, turn: 0.2 };
}
