import { KINDS, type Kind, SHAPES } from './fleet.ts';
import { type EggsTypes, type EggsView, eggs } from './game.ts';
import { CLASSIC, type Price } from './rules.ts';

/** Names that earlier releases exported. They describe the classic plaza, and a round reads its own `Rules`. */
export const MODELS = Object.fromEntries(
  KINDS.map((kind) => [kind, { ...SHAPES[kind], count: CLASSIC.fleet[kind], ...CLASSIC.prices[kind] }]),
) as { [Each in Kind]: (typeof SHAPES)[Each] & Price & { count: number } };

export const WHOLE_PLAZA_POINTS = Object.values(MODELS).reduce(
  (sum, { count, rows, columns, pointsPerCell, bonus }) => sum + count * (rows * columns * pointsPerCell + bonus),
  0,
);

export function patchView(view: EggsView, event: EggsTypes['event']): EggsView {
  return eggs.patch?.(view, event) ?? view;
}
