import * as v from 'valibot';
import type { Schema } from '../../game.ts';
import { cellSchema, wholeNumber } from '../../schemas.ts';
import { type Army, armyProblem, DEFAULT_ARMY } from './army.ts';
import { ITEM_KINDS } from './item.ts';
import { FIELD_SIZES } from './start-areas.ts';
import { ENDLESS, type TacticsCommand, type TacticsLoadout, type TacticsOptions } from './types.ts';
import { UNIT_KINDS } from './unit.ts';

export const OPTION_LIMITS = { size: FIELD_SIZES, maxRounds: 999, turnSeconds: 3600, seedLength: 64 } as const;

export const optionsSchema: Schema<TacticsOptions> = v.object({
  size: v.optional(v.union([v.literal('auto'), wholeNumber(FIELD_SIZES.min, FIELD_SIZES.max)]), 'auto'),
  maxRounds: v.optional(v.union([v.literal(ENDLESS), wholeNumber(1, OPTION_LIMITS.maxRounds)]), 30),
  turnSeconds: v.optional(wholeNumber(0, OPTION_LIMITS.turnSeconds), 90),
  seed: v.optional(
    v.union([v.pipe(v.number(), v.finite()), v.pipe(v.string(), v.trim(), v.maxLength(OPTION_LIMITS.seedLength))]),
  ),
});

const armySchema: Schema<Army> = v.pipe(
  v.array(v.object({ kind: v.picklist(UNIT_KINDS), items: v.array(v.picklist(ITEM_KINDS)) })),
  v.rawCheck(({ dataset, addIssue }) => {
    const problem = dataset.typed && armyProblem(dataset.value);
    if (problem) addIssue({ message: problem });
  }),
);

export const loadoutSchema: Schema<TacticsLoadout> = v.object({ army: v.optional(armySchema, DEFAULT_ARMY) });

/** Any whole number. Whether it names a unit, a slot or this turn is for the rules to say. */
const reference = v.pipe(v.number(), v.safeInteger());
const turn = v.optional(reference);

export const commandSchema: Schema<TacticsCommand> = v.variant('type', [
  v.object({ type: v.literal('move'), turn, unit: reference, to: cellSchema }),
  v.object({ type: v.literal('attack'), turn, unit: reference, target: reference }),
  v.object({ type: v.literal('heal'), turn, unit: reference, target: reference }),
  v.object({ type: v.literal('equip'), turn, unit: reference, slot: v.nullable(reference) }),
  v.object({ type: v.literal('give'), turn, unit: reference, slot: reference, target: reference }),
  v.object({ type: v.literal('endTurn'), turn }),
  v.object({ type: v.literal('resign'), turn }),
]);
