import { t } from '@lingui/core/macro';
import { ARMY_LIMITS, type ArmyProblem, type TacticsRefusal } from '@oscurilandia/core/games/tactics';

type Reason = TacticsRefusal | ArmyProblem | 'no-receiver';

const reasons = (): Record<Reason, string> => ({
  'stale-turn': t`Too late: that turn is over.`,
  'already-out': t`You are already out.`,
  'no-such-unit': t`That unit has left the field.`,
  'not-your-unit': t`That unit is not yours.`,
  'no-such-target': t`That target has left the field.`,
  'no-such-item': t`The unit no longer has that item.`,
  'already-moved': t`This unit has already moved.`,
  'off-field': t`That is off the field.`,
  'cell-taken': t`Someone is standing there.`,
  'too-far': t`Too far: choose a dotted cell.`,
  'already-acted': t`This unit has already attacked or healed.`,
  'no-weapon': t`Equip a weapon first.`,
  'not-an-enemy': t`That unit is on your side.`,
  'out-of-range': t`That is out of range.`,
  'no-staff': t`Equip a Staff first.`,
  'self-target': t`Choose another unit.`,
  'not-an-ally': t`You can heal only your own side.`,
  'not-wounded': t`That unit is not wounded.`,
  'cannot-equip': t`This unit cannot use that item.`,
  'not-adjacent': t`They must be side by side, with no wall between.`,
  'no-free-slot': t`That unit can carry no more.`,
  'no-receiver': t`Nobody beside this unit has room for it.`,
  'needs-one-hero': t`An army has exactly one Hero.`,
  'too-many-units': t`An army has at most ${{ most: ARMY_LIMITS.units }} units.`,
  'too-many-of-a-kind': t`An army has at most ${{ most: ARMY_LIMITS.ofOneKind }} units of a kind.`,
  overloaded: t`Only an Alpaca can carry that much.`,
  'too-many-items': t`An army has at most ${{ most: ARMY_LIMITS.items }} items.`,
});

export function isReason(code: string): code is Reason {
  return Object.hasOwn(reasons(), code);
}

export function wordRefusal(reason: Reason): string {
  return reasons()[reason];
}
