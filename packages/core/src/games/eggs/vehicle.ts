import type { Cell } from '../../grid/cell.ts';
import type { Random } from '../../random.ts';
import { Caguano, CONFETTI_COLOURS } from './caguano.ts';
import type { CarroData } from './carro.ts';
import type { Kind } from './fleet.ts';
import { Kromi } from './kromi.ts';
import { MAX_ARMOUR, Trupalla } from './trupalla.ts';

export type Vehicle = Kromi | Caguano | Trupalla;
/** All of a vehicle's data, as it is stored and, once it is no secret, shown. */
export type VehicleCard = ReturnType<Vehicle['toJSON']>;

const MAKES = ['Tortuga', 'Mastodón', 'Chatarrex', 'Lata Real', 'Rinoceronte'];
const OPERATORS = ['Tuerca', 'Perno', 'Bujía', 'Fusible', 'Resorte', 'Chispa', 'Válvula', 'Remache', 'Pistón'];

export function vehicleFrom(card: VehicleCard): Vehicle {
  switch (card.kind) {
    case 'K':
      return new Kromi(card);
    case 'C':
      return new Caguano(card);
    case 'T':
      return new Trupalla(card);
  }
}

export function inventVehicle(kind: Kind, cell: Cell, random: Random): Vehicle {
  const joinedOn = new Date(Date.UTC(2005, 0, random.between(1, 15 * 365))).toISOString().slice(0, 10);
  const crew = (least: number, most: number): CarroData => ({
    ...cell,
    joinedOn,
    occupants: random.between(least, most),
  });
  switch (kind) {
    case 'K':
      return new Kromi({ ...crew(8, 30), yearBuilt: random.between(1973, 2004), make: random.pick(MAKES) });
    case 'C':
      return new Caguano({ ...crew(2, 5), range: random.between(10, 60), confetti: random.pick(CONFETTI_COLOURS) });
    case 'T':
      return new Trupalla({ ...crew(1, 1), armour: random.between(1, MAX_ARMOUR), operator: random.pick(OPERATORS) });
  }
}
