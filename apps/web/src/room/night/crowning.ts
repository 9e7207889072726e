import { t } from '@lingui/core/macro';
import type { Ms } from '@oscurilandia/core';
import { championsOf, tonightOf } from '@oscurilandia/core/room';
import type { State } from '@oscurilandia/protocol';
import { useState } from 'preact/hooks';
import { namesOf } from '../../shell/result-wording.ts';
import { type Step, stepsOf } from '../../shell/steps.ts';
import { playSound } from '../../sound/sounds.ts';
import { useTimeout } from '../../ui/use-timeout.ts';
import { isNightOver } from './offers.ts';

/** The last match's winner has the podium for this long first. */
const WAIT_MS: Ms = 4000;

/** Once the playlist's last result has been shown, the podium of the whole night. */
export function useCrowning(
  state: State,
  isResultShown: boolean,
): { words: string; steps: Step[]; linesOf(step: Step): string[] } | undefined {
  const totals = tonightOf(state);
  const champions = championsOf(totals);
  const isDue = isResultShown && isNightOver(state) && champions.length > 0;
  const [hasCome, setCome] = useState(false);
  useTimeout(() => {
    setCome(true);
    playSound('fanfare');
  }, isDue && WAIT_MS);
  if (!isDue || !hasCome) return undefined;
  return {
    words: t`The night goes to ${{ names: namesOf(champions) }}!`,
    steps: stepsOf({ counted: true, teams: [], placings: totals.filter(({ score }) => score > 0) }),
    linesOf: ({ score }) => [`${t`Tonight`}: ${score}`],
  };
}
