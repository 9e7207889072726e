import { ARMY_LIMITS, type ArmyProblem, type TacticsRefusal } from '@oscurilandia/core/games/tactics';
import { translated } from '../../language/language.ts';

type Reason = TacticsRefusal | ArmyProblem | 'no-receiver';

const t = translated<Record<Reason, string>>({
  en: {
    'stale-turn': 'Too late: that turn is over.',
    'already-out': 'You are already out.',
    'no-such-unit': 'That unit has left the field.',
    'not-your-unit': 'That unit is not yours.',
    'no-such-target': 'That target has left the field.',
    'no-such-item': 'The unit no longer has that item.',
    'already-moved': 'This unit has already moved.',
    'off-field': 'That is off the field.',
    'cell-taken': 'Someone is standing there.',
    'too-far': 'Too far: choose a dotted cell.',
    'already-acted': 'This unit has already attacked or healed.',
    'no-weapon': 'Equip a weapon first.',
    'not-an-enemy': 'That unit is on your side.',
    'out-of-range': 'That is out of range.',
    'no-staff': 'Equip a Staff first.',
    'self-target': 'Choose another unit.',
    'not-an-ally': 'You can heal only your own side.',
    'not-wounded': 'That unit is not wounded.',
    'cannot-equip': 'This unit cannot use that item.',
    'not-adjacent': 'They must be side by side, with no wall between.',
    'no-free-slot': 'That unit can carry no more.',
    'no-receiver': 'Nobody beside this unit has room for it.',
    'needs-one-hero': 'An army has exactly one Hero.',
    'too-many-units': `An army has at most ${ARMY_LIMITS.units} units.`,
    'too-many-of-a-kind': `An army has at most ${ARMY_LIMITS.ofOneKind} units of a kind.`,
    overloaded: 'Only an Alpaca can carry that much.',
    'too-many-items': `An army has at most ${ARMY_LIMITS.items} items.`,
  },
  es: {
    'stale-turn': 'Muy tarde: ese turno ya terminó.',
    'already-out': 'Ya estás fuera.',
    'no-such-unit': 'Esa unidad ya no está en el campo.',
    'not-your-unit': 'Esa unidad no es tuya.',
    'no-such-target': 'Ese objetivo ya no está en el campo.',
    'no-such-item': 'La unidad ya no tiene ese objeto.',
    'already-moved': 'Esta unidad ya se movió.',
    'off-field': 'Eso queda fuera del campo.',
    'cell-taken': 'Esa casilla está ocupada.',
    'too-far': 'Muy lejos: elige una casilla con punto.',
    'already-acted': 'Esta unidad ya atacó o curó.',
    'no-weapon': 'Primero equipa un arma.',
    'not-an-enemy': 'Esa unidad es de tu bando.',
    'out-of-range': 'Está fuera de alcance.',
    'no-staff': 'Primero equipa un Bastón.',
    'self-target': 'Elige otra unidad.',
    'not-an-ally': 'Solo puedes curar a las unidades de tu bando.',
    'not-wounded': 'Esa unidad no está herida.',
    'cannot-equip': 'Esta unidad no puede usar ese objeto.',
    'not-adjacent': 'Deben estar una junto a otra, sin muro en medio.',
    'no-free-slot': 'Esa unidad no puede llevar más.',
    'no-receiver': 'Nadie junto a esta unidad tiene espacio.',
    'needs-one-hero': 'Un ejército tiene un solo Héroe.',
    'too-many-units': `Un ejército tiene como máximo ${ARMY_LIMITS.units} unidades.`,
    'too-many-of-a-kind': `Un ejército tiene como máximo ${ARMY_LIMITS.ofOneKind} unidades de cada clase.`,
    overloaded: 'Solo una Alpaca puede cargar tanto.',
    'too-many-items': `Un ejército tiene como máximo ${ARMY_LIMITS.items} objetos.`,
  },
});

export function isReason(code: string): code is Reason {
  return Object.hasOwn(t(), code);
}

export function wordRefusal(reason: Reason): string {
  return t()[reason];
}
