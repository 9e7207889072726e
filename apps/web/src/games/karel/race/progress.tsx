import { t } from '@lingui/core/macro';
import { type KarelTypes, rocksLeft } from '@oscurilandia/core/games/karel';
import type { VNode } from 'preact';
import { playerColour } from '../../../art/palette.ts';
import type { Table } from '../../../table/game-ui.ts';
import { RacerLine, racersByRank } from './racers.tsx';

/** How far everyone has come: all that may be known without live boards. */
export function Progress({ table }: { table: Table<KarelTypes> }): VNode {
  const rocks = rocksLeft(table.view.start);
  return (
    <>
      <ol class="karel-progress">
        {racersByRank(table).map((racer) => (
          <li key={racer.player}>
            <RacerLine start={table.view.start} person={table.player(racer.player)} {...racer} />
            <div class="karel-progress-bar">
              <div
                style={{
                  width: `${rocks && (100 * (rocks - racer.rocksLeft)) / rocks}%`,
                  background: playerColour(table.player(racer.player).look),
                }}
              />
            </div>
          </li>
        ))}
      </ol>
      <p class="quiet">{t`The players’ boards are hidden in this race.`}</p>
    </>
  );
}
