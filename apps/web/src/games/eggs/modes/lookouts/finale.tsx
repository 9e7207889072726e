import { t } from '@lingui/core/macro';
import { readRecord } from '@oscurilandia/core/games/eggs';
import type { VNode } from 'preact';
import type { FinaleProps } from '../../../../table/game-ui.ts';
import { Figure } from '../../../../ui/player.tsx';
import { wordRecord } from './clock.tsx';
import { Doors } from './doors.tsx';
import './finale.css';

const MOST_FIGURES = 12;

/** The whole crew before the doors, with how far they came and the best to beat. */
export function LookoutsFinale({ result, people }: FinaleProps): VNode {
  const { value = 0, previous = null } = result.record ?? {};
  const isWon = result.together === 'won';
  return (
    <div class="finale">
      <Doors cleared={readRecord(value).cleared} />
      <div class="finale-crew">
        {people.slice(0, MOST_FIGURES).map((person) => (
          <span key={person.id}>
            <Figure of={person} pose={isWon ? 'cheering' : 'picketing'} />
          </span>
        ))}
      </div>
      <p class="finale-record card">
        <strong>{wordRecord(value)}</strong>
        {previous === null || value === previous
          ? t`That is the one to beat.`
          : value > previous
            ? t`A new best for this room!`
            : t`Best to beat: ${{ record: wordRecord(previous) }}`}
      </p>
    </div>
  );
}
