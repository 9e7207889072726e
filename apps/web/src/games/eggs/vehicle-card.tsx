import { plural, select, t } from '@lingui/core/macro';
import { type Kind, SHAPES, type VehicleCard } from '@oscurilandia/core/games/eggs';
import type { VNode } from 'preact';
import { type Context, placed } from '../../art/pen.ts';
import { colourOf } from '../../art/teams.ts';
import { language } from '../../language/language.ts';
import { Drawing } from '../../ui/drawing.tsx';
import { Name, type Person } from '../../ui/player.tsx';
import { drawVehicle } from './art/vehicles.ts';
import { cellName } from './cell-name.ts';
import { accentOf } from './plaza-contents.ts';
import './vehicle-card.css';

interface VehiclePictureProps {
  kind: Kind;
  isDisabled: boolean;
  accent?: string | undefined;
}

/** In a square, and standing as it does on the board, so that its shape can be learnt from it. */
export function VehiclePicture({ kind, isDisabled, accent }: VehiclePictureProps): VNode {
  const { rows, columns } = SHAPES[kind];
  const scale = 1 / Math.max(rows, columns, 1.25);
  const draw = (ctx: Context): void =>
    placed(ctx, { x: (1 - columns * scale) / 2, y: (1 - rows * scale) / 2, scale }, () =>
      drawVehicle(ctx, kind, { disabled: isDisabled, accent }),
    );
  return <Drawing class="vehicle-picture" detail={144} of={`${kind} ${isDisabled} ${accent}`} draw={draw} />;
}

interface DataCardProps {
  vehicle: VehicleCard;
  finisher: Person | undefined;
}

export function DataCard({ vehicle, finisher }: DataCardProps): VNode {
  const joined = new Date(vehicle.joinedOn).toLocaleDateString(language.value, { timeZone: 'UTC' });
  const facts = [
    ownData(vehicle),
    plural({ count: vehicle.occupants }, { one: '# occupant', other: '# occupants' }),
    t`in the PKS since ${{ date: joined }}`,
    cellName(vehicle),
  ];
  return (
    <li class="data-card">
      <VehiclePicture kind={vehicle.kind} isDisabled={finisher !== undefined} accent={accentOf(vehicle)} />
      <p class="data-card-title">
        <strong>{SHAPES[vehicle.kind].name}</strong>
        <span class="tag" style={finisher && { background: colourOf(finisher) }}>
          {finisher ? <Name of={finisher} /> : t({ message: 'got away', comment: 'Said of a vehicle' })}
        </span>
      </p>
      <p class="quiet">{facts.join(' · ')}</p>
    </li>
  );
}

function ownData(vehicle: VehicleCard): string {
  if (vehicle.kind === 'K') return `${vehicle.make} ${vehicle.yearBuilt}`;
  return vehicle.kind === 'C'
    ? t`${select({ colour: vehicle.confetti }, { pink: 'pink', green: 'green', blue: 'blue', orange: 'orange', other: 'violet' })} confetti, ${{ range: vehicle.range }} m range`
    : t`run by ${{ operator: vehicle.operator }}, armour ${{ armour: vehicle.armour }}`;
}
