import { plural, select, t } from '@lingui/core/macro';
import { SHAPES, type VehicleCard } from '@oscurilandia/core/games/eggs';
import type { VNode } from 'preact';
import { colourOf } from '../../art/teams.ts';
import { language } from '../../language/language.ts';
import { Name, type Person } from '../../ui/player.tsx';
import { cellName } from './cell-name.ts';
import { accentOf } from './plaza-contents.ts';
import { VehiclePicture } from './vehicle-card.tsx';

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
