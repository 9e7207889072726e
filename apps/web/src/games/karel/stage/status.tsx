import { t } from '@lingui/core/macro';
import { type KarelTypes, rocksLeft, type World } from '@oscurilandia/core/games/karel';
import type { VNode } from 'preact';
import { Clock } from '../../../table/clock.tsx';
import type { Table } from '../../../table/game-ui.ts';
import { Sprite } from '../art/pictures.tsx';
import { drawBag, drawRock } from '../art/tiles.ts';
import { wordStage } from '../wording/stages.ts';
import './stage.css';

/** A spectator has no `world` of their own, and so no counts. */
export function Status({ table: { view, now }, world }: { table: Table<KarelTypes>; world?: World }): VNode {
  return (
    <div class="karel-status">
      <h2>
        <bdi>{wordStage(view).title}</bdi>
      </h2>
      {view.endsAt !== null && !view.over && <Clock endsAt={view.endsAt} now={now} />}
      {world && (
        <div class="karel-counts">
          <p>
            <Sprite of="rock" draw={drawRock} />
            <span class="unseen-on-phone">{t`Rocks left`}</span>{' '}
            <strong key={rocksLeft(world)}>{rocksLeft(world)}</strong>
          </p>
          <p>
            <Sprite of="bag" draw={drawBag} />
            <span class="unseen-on-phone">{t`In the bag`}</span> <strong key={world.bag}>{world.bag}</strong>
          </p>
        </div>
      )}
    </div>
  );
}
