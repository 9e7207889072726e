import { plural, t } from '@lingui/core/macro';
import { KINDS, SHAPES } from '@oscurilandia/core/games/eggs';
import { hiddenCells } from '@oscurilandia/core/games/eggs/solver';
import type { VNode } from 'preact';
import { drawEgg, drawFriedEgg } from '../art/egg.ts';
import { placed } from '../art/pen.ts';
import { VehiclePicture } from '../games/eggs/vehicle-card.tsx';
import { Drawing } from '../ui/drawing.tsx';
import { EGGS, type Position } from './position.ts';
import './tally.css';

/** What is left: of the fleet, of its cells, and of the eggs. */
export function Tally({ position: { evidence, known, eggsLeft } }: { position: Position }): VNode {
  return (
    <div class="march-tally panel">
      <ul aria-label={t`Vehicles left`}>
        {KINDS.filter((kind) => evidence.fleet[kind] > 0).map((kind) => (
          <li key={kind} data-gone={known.left[kind] === 0 || undefined}>
            <VehiclePicture kind={kind} isDisabled={known.left[kind] === 0} />
            <span>{SHAPES[kind].name}</span>
            <b key={known.left[kind]}>{known.left[kind]}</b>
          </li>
        ))}
      </ul>
      <p>{plural({ toGo: hiddenCells(known) }, { one: '# hit to go', other: '# hits to go' })}</p>
      <div role="img" aria-label={plural(eggsLeft, { one: '# egg left', other: '# eggs left' })}>
        {Array.from({ length: EGGS }, (_, egg) => (
          <Drawing
            key={egg}
            width={0.56}
            height={0.72}
            of={String(egg < eggsLeft)}
            draw={(ctx) =>
              egg < eggsLeft
                ? placed(ctx, { x: 0.28, y: 0.36 }, () => drawEgg(ctx))
                : placed(ctx, { x: 0.28, y: 0.42, scale: 0.66, alpha: 0.45 }, () => drawFriedEgg(ctx))
            }
          />
        ))}
      </div>
    </div>
  );
}
