import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { isolated } from '../language/language.ts';
import type { Score } from '../shell/diary.ts';
import { Figure, Name, type Person } from '../ui/player.tsx';
import { me, personNamed } from './people.ts';
import type { Rival } from './rivals.ts';
import './duel.css';

type Result = Pick<Score, 'points' | 'accuracy'>;

export function wordDare({ name, points }: Pick<Rival, 'name' | 'points'>): string {
  return t`Beat ${{ name: isolated(name) }}’s ${points}`;
}

/** Both results, face to face. */
export function Duel({ score, rival }: { score: Score; rival: Rival }): VNode {
  return (
    <>
      <div class="duel daily-stage">
        <Side person={{ ...me(), name: t`You` }} own={score} other={rival} />
        <Side person={personNamed(rival.name)} own={rival} other={score} />
      </div>
      <h3>{wordOutcome(score, rival)}</h3>
    </>
  );
}

function Side({ person, own, other }: { person: Person; own: Result; other: Result }): VNode {
  return (
    <div class="duel-side">
      <Figure of={person} pose={own.points < other.points ? 'egged' : 'cheering'} detail={200} />
      <p>
        <strong>{own.points}</strong>
        {own.accuracy !== undefined && t`${{ percent: own.accuracy }}%`}
      </p>
      <Name of={person} />
    </div>
  );
}

function wordOutcome({ points: own }: Score, rival: Rival): string {
  const [name, points] = [isolated(rival.name), rival.points];
  if (own === points) return t`You tied with ${name}!`;
  return own > points ? t`You beat ${name}’s ${points}!` : t`${name} stays ahead, with ${points}.`;
}
