import type { PlayerView } from '@oscurilandia/core/room';
import type { VNode } from 'preact';
import { playerColour } from '../art/palette.ts';
import { placed } from '../art/pen.ts';
import { drawProtester, type Protester } from '../art/protester.ts';
import { Drawing } from './drawing.tsx';

export type Person = Pick<PlayerView, 'name' | 'look' | 'bot'>;

export function protesterOf({ look, bot }: Person, throwing = 0): Protester {
  return { colour: playerColour(look), look, bot: bot !== null, throwing };
}

/** A name as plain text that reorders nothing around it. */
export function Name({ of }: { of: Pick<Person, 'name'> }): VNode {
  return <bdi class="name">{of.name}</bdi>;
}

/** Their face on their colour. */
export function Avatar({ of }: { of: Person }): VNode {
  return (
    <span class="avatar" style={{ background: playerColour(of.look) }}>
      <Drawing
        of={`${of.look} ${of.bot}`}
        draw={(ctx) => placed(ctx, { x: 0.5, y: 1.72, scale: 1.02 }, () => drawProtester(ctx, protesterOf(of)))}
      />
    </span>
  );
}

export function Figure({ of }: { of: Person }): VNode {
  return (
    <Drawing
      class="figure"
      width={1.6}
      height={1.8}
      detail={160}
      of={`${of.look} ${of.bot}`}
      draw={(ctx) => placed(ctx, { x: 0.8, y: 1.72 }, () => drawProtester(ctx, protesterOf(of)))}
    />
  );
}
