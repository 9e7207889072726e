import { t } from '@lingui/core/macro';
import type { HuntView, PartyTypes, Special } from '@oscurilandia/core/games/eggs';
import type { VNode } from 'preact';
import type { Table } from '../../../../table/game-ui.ts';
import { Name } from '../../../../ui/player.tsx';
import { EggPicture } from '../../status.tsx';
import { LOOKS } from './special-looks.ts';

export function specialName(special: Special): string {
  return { omelette: t`Omelette`, spy: t`Spy`, rotten: t`Rotten egg` }[special];
}

export function SpecialPicture({ of }: { of: Special }): VNode {
  return <EggPicture of={of} draw={LOOKS[of].draw} />;
}

/** For someone who watches: who on this plaza holds a special egg. */
export function Holders({ table, plaza }: { table: Table<PartyTypes<HuntView>>; plaza: HuntView }): VNode {
  return (
    <ul class="holders">
      {Object.entries(plaza.pockets).map(([player, special]) => (
        <li key={player + special}>
          <SpecialPicture of={special} /> <Name of={table.player(player)} />{' '}
          <span class="unseen">{specialName(special)}</span>
        </li>
      ))}
    </ul>
  );
}
