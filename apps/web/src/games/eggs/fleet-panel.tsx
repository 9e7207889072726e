import { type EggsTypes, KINDS, MODELS, vehiclesLeft } from '@oscurilandia/core/games/eggs';
import type { VNode } from 'preact';
import type { Table } from '../game-ui.ts';
import type { PlazaContents, ShownVehicle } from './plaza-contents.ts';
import { t } from './texts.ts';
import { DataCard, VehiclePicture } from './vehicle-card.tsx';

/** While eggs fly, older finishing hits drop off the feed. */
const FEED_LENGTH = 6;

interface FleetPanelProps {
  table: Table<EggsTypes>;
  contents: PlazaContents;
  /** The vehicle under the aim, whose card goes first. */
  inspected: ShownVehicle | undefined;
}

export function FleetPanel({ table, contents, inspected }: FleetPanelProps): VNode {
  const isOver = table.view.endedAt !== null;
  const others = contents.vehicles.filter((shown) => shown !== inspected);
  const cards = [...(inspected ? [inspected] : []), ...(isOver ? others : others.slice(0, FEED_LENGTH))];
  return (
    <>
      {!isOver && (
        <ul class="fleet" aria-label={t().left}>
          {KINDS.map((kind) => {
            const left = vehiclesLeft(table.view, kind);
            const { name, pointsPerCell, bonus } = MODELS[kind];
            return (
              <li key={kind} data-gone={left === 0 || undefined}>
                <VehiclePicture kind={kind} isDisabled={left === 0} />
                <p>
                  <strong>{name}</strong> <span class="quiet">{t().worth(pointsPerCell, bonus)}</span>
                </p>
                <span key={left} class="fleet-count">
                  {left}
                </span>
              </li>
            );
          })}
        </ul>
      )}
      <div class="feed" data-full={isOver || undefined}>
        <h3>{isOver ? t().allVehicles : t().feed}</h3>
        {cards.length === 0 && <p class="quiet">{t().noneYet}</p>}
        <ul>
          {cards.map((shown) => (
            <DataCard
              key={`${shown.vehicle.row} ${shown.vehicle.column}`}
              vehicle={shown.vehicle}
              finisher={shown.by === undefined ? undefined : table.player(shown.by)}
              isInspected={shown === inspected}
            />
          ))}
        </ul>
      </div>
    </>
  );
}
