import { plural, t } from '@lingui/core/macro';
import { KINDS, type ModeTypes, SHAPES, vehiclesLeft } from '@oscurilandia/core/games/eggs';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Table } from '../../table/game-ui.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { PlazaContents, type ShownVehicle } from './plaza-contents.ts';
import { VehiclePicture } from './vehicle-card.tsx';
import './fleet-panel.css';

const DataCard = lazy(async () => (await import('./data-card.tsx')).DataCard);

/** The vehicle that was last tapped on the board. */
export const inspected = signal<ShownVehicle | undefined>(undefined);

/** What is still hidden. A tap on it opens the cards of all that has been found. */
export function FleetPanel({ table }: { table: Table<ModeTypes> }): VNode {
  const { view, state } = table;
  const [showsCards, setShowsCards] = useState(false);
  useEffect(() => {
    inspected.value = undefined;
    setShowsCards(false);
  }, [state.deal]);
  const card = ({ vehicle, by }: ShownVehicle, index = 0): VNode => (
    <DataCard key={index} vehicle={vehicle} finisher={by === undefined ? undefined : table.player(by)} />
  );
  const found = showsCards ? new PlazaContents(view, table.player).vehicles : [];
  return (
    <>
      <button type="button" class="fleet" title={t`Vehicle cards`} onClick={() => setShowsCards(true)}>
        <span class="unseen">{t`Vehicles left`}</span>
        {KINDS.filter((kind) => view.fleet[kind] > 0).map((kind) => {
          const left = vehiclesLeft(view, kind);
          const { pointsPerCell, bonus } = view.prices[kind];
          return (
            <span key={kind} class="fleet-row" data-gone={left === 0 || undefined}>
              <VehiclePicture kind={kind} isDisabled={left === 0} />
              <span class="fleet-words unseen-on-phone">
                <strong>{SHAPES[kind].name}</strong>{' '}
                <span class="quiet">
                  {bonus
                    ? t`${{ perCell: pointsPerCell }} a hit, +${bonus} bonus`
                    : plural({ perCell: pointsPerCell }, { one: '# point', other: '# points' })}
                </span>
              </span>
              <span key={left} class="fleet-count">
                {left}
              </span>
            </span>
          );
        })}
      </button>
      {inspected.value && <ul class="data-cards">{card(inspected.value)}</ul>}
      {showsCards && (
        <Dialog title={t`Vehicle cards`} onClose={() => setShowsCards(false)}>
          {found.length === 0 ? (
            <p class="quiet">{t`No vehicle has been disabled yet.`}</p>
          ) : (
            // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must be able to reach it.
            <ul class="data-cards" tabIndex={0}>
              {found.map(card)}
            </ul>
          )}
        </Dialog>
      )}
    </>
  );
}
