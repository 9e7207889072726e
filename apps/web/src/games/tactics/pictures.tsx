import type { PlayerId } from '@oscurilandia/core';
import {
  canEquip,
  type Edge,
  type ItemKind,
  type TacticsReplay,
  type UnitKind,
} from '@oscurilandia/core/games/tactics';
import type { VNode } from 'preact';
import { playerColour } from '../../art/palette.ts';
import { type Context, placed } from '../../art/pen.ts';
import { Drawing } from '../../ui/drawing.tsx';
import type { Person } from '../../ui/player.tsx';
import { drawEdge, drawEmblem, type Livery } from './art/badges.ts';
import { type Costume, drawFigure } from './art/figures.ts';
import { drawItemIcon } from './art/items.ts';
import { usualItemsOf } from './refit.ts';
import './pictures.css';

/** Who is in a battle, whether it is being played or replayed. */
export interface Cast {
  view: Pick<TacticsReplay, 'tacticians'>;
  player(id: PlayerId): Person;
}

export function liveryOf({ view: { tacticians }, player }: Cast, id: PlayerId): Livery {
  const seat = tacticians.findIndex((other) => other.id === id);
  return { colour: playerColour(player(id).look), seat, team: tacticians[seat]?.team ?? null };
}

/** A unit as it would take the field with these items. */
export function costumeFor(kind: UnitKind, colour: string, items = usualItemsOf(kind)): Costume {
  return { kind, colour, held: items.find((item) => canEquip(kind, item)) ?? 'none', isLaden: items.length > 0 };
}

export function Portrait({ of }: { of: Costume }): VNode {
  return (
    <Drawing
      detail={160}
      of={JSON.stringify(of)}
      draw={(ctx) => placed(ctx, { x: 0.48, y: 0.94, scale: 0.58 }, () => drawFigure(ctx, of))}
    />
  );
}

function Centred({ name, of, draw }: { name: string; of: string; draw(ctx: Context): void }): VNode {
  return <Drawing class={name} of={of} draw={(ctx) => placed(ctx, { x: 0.5, y: 0.5 }, () => draw(ctx))} />;
}

export function ItemPicture({ kind }: { kind: ItemKind }): VNode {
  return (
    <Centred
      name="tactics-item-picture"
      of={kind}
      draw={(ctx) => placed(ctx, { scale: 0.86 }, () => drawItemIcon(ctx, kind))}
    />
  );
}

export function Emblem({ of }: { of: Livery }): VNode {
  return <Centred name="tactics-emblem" of={JSON.stringify(of)} draw={(ctx) => drawEmblem(ctx, of)} />;
}

export function EdgeArrow({ edge }: { edge: Edge }): VNode {
  return <Centred name="tactics-emblem" of={edge} draw={(ctx) => drawEdge(ctx, edge)} />;
}
