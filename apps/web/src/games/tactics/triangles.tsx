import { t } from '@lingui/core/macro';
import { TRIANGLES } from '@oscurilandia/core/games/tactics';
import type { VNode } from 'preact';
import { palette } from '../../art/palette.ts';
import { type Context, disc, line, placed } from '../../art/pen.ts';
import { Drawing } from '../../ui/drawing.tsx';
import { drawItemIcon } from './art/items.ts';
import { itemName } from './names.ts';

type Triangle = (typeof TRIANGLES)[number];

const THIRD = (Math.PI * 2) / 3;

export function Triangles(): VNode {
  return (
    <section class="tactics-triangles">
      <h3 class="unseen-on-phone">{t`What beats what`}</h3>
      {TRIANGLES.map((kinds) => {
        const [first, second, third] = kinds.map(itemName) as [string, string, string];
        const words = t`${first} beats ${second}. ${second} beats ${third}. ${third} beats ${first}.`;
        return (
          <div key={kinds[0]} role="img" aria-label={words} title={words}>
            <Drawing of={kinds[0]} width={3} height={2.7} draw={(ctx) => drawTriangle(ctx, kinds)} />
          </div>
        );
      })}
      <p class="quiet">{t`Along an arrow ×1.5, against it −20. Books and weapons hit each other ×1.5.`}</p>
    </section>
  );
}

function drawTriangle(ctx: Context, kinds: Triangle): void {
  for (const [corner, kind] of kinds.entries()) {
    placed(ctx, { x: 1.5, y: 1.6, turn: corner * THIRD }, () => {
      placed(ctx, { turn: THIRD / 2 }, () => line(ctx, 'M-.22-.62H.22M.06-.78L.22-.62L.06-.46', palette.yolk, 0.1));
      placed(ctx, { y: -1.05, turn: -corner * THIRD }, () => {
        disc(ctx, 0, 0, 0.5, palette.paper);
        placed(ctx, { scale: 0.76 }, () => drawItemIcon(ctx, kind));
      });
    });
  }
}
