import { t } from '@lingui/core/macro';
import type { Ms } from '@oscurilandia/core';
import type { MatchResult } from '@oscurilandia/core/room';
import type { State } from '@oscurilandia/protocol';
import { useEffect, useState } from 'preact/hooks';
import { type Step, stepsOf } from '../../shell/steps.ts';
import { playSound } from '../../sound/sounds.ts';
import { isNightOver } from './offers.ts';
import { championsOf, namesOf, totalsOf } from './standings.ts';

/** The last match's winner has the podium for this long first. */
const WAIT_MS: Ms = 4000;

/** Once the playlist's last result has been shown, the podium of the whole night. */
export function useCrowning(
  state: State,
  result: MatchResult,
  isResultShown: boolean,
): { words: string; steps: Step[]; scoreName: string } | undefined {
  const totals = totalsOf(state);
  const champions = championsOf(totals);
  const isDue = isResultShown && isNightOver(state) && champions.length > 0;
  const [hasCome, setCome] = useState(false);
  useEffect(() => {
    if (!isDue) return undefined;
    const timer = setTimeout(() => {
      setCome(true);
      playSound('fanfare');
    }, WAIT_MS);
    return () => clearTimeout(timer);
  }, [isDue]);
  if (!isDue || !hasCome) return undefined;
  const placings = totals.filter(({ score }) => score > 0).map((total) => ({ ...total, points: 0 }));
  const steps = stepsOf({ ...result, together: undefined, counted: true, teams: [], placings });
  return { words: t`The night goes to ${{ names: namesOf(champions) }}!`, steps, scoreName: t`Tonight` };
}
