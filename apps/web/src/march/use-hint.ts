import { useMemo, useState } from 'preact/hooks';
import { type Hint, hintFor, restOf } from './hint.ts';
import type { Position } from './position.ts';

/** What is shown without being asked for, and so costs no star. */
export type Guidance = 'none' | 'first step' | 'every step';

interface Hinting {
  /** It stays until all its cells are dealt with. */
  hint: Hint | undefined;
  /** Otherwise it only shows where to look. */
  saysWhy: boolean;
  /** Whether it is the first step of a lesson. */
  isUnasked: boolean;
  /** Gives a new hint, or says why of the one that shows. */
  ask(): void;
  forget(): void;
}

export function useHint(position: Position, guidance: Guidance): Hinting {
  const [given, setGiven] = useState(() => {
    const isUntouched = position.evidence.splats.length + position.marks.length === 0;
    const hint = guidance === 'first step' && isUntouched ? hintFor(position) : undefined;
    return { hint, saysWhy: guidance === 'every step', isUnasked: true };
  });
  const hint = useMemo(
    () => (guidance === 'every step' ? hintFor(position) : given.hint && restOf(given.hint, position)),
    [position, given],
  );
  return {
    ...given,
    hint,
    ask: () => setGiven({ hint: hint ?? hintFor(position), saysWhy: hint !== undefined, isUnasked: false }),
    forget: () => setGiven({ ...given, hint: undefined }),
  };
}
