import { t } from '@lingui/core/macro';
import { Random } from '@oscurilandia/core';
import { PLACE_NAMES } from '@oscurilandia/core/games/eggs';
import { type Grade, gradeOf, readWritten } from '@oscurilandia/core/games/eggs/solver';
import { batch } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { v4 as uuid } from 'uuid';
import { remembered } from '../browser/remembered.ts';
import { addMarchProgress, marchProgress } from '../shell/march-progress.ts';
import { dealEndless } from './deal-endless.ts';
import { keepMoves } from './kept.ts';
import { Playing } from './playing.tsx';
import type { Plaza } from './plazas.ts';
import { CHAPTERS } from './story.ts';

export const ENDLESS_GRADES: Grade[] = [1, 2, 3];

export function gradeName(grade: Grade): string {
  return { 1: t`Gentle`, 2: t`Tricky`, 3: t`Fiendish` }[grade];
}

export function endlessStop(grade: Grade): string {
  return `endless-${grade}`;
}

/** Each grade has one plaza in hand, which is kept whole: a later release may deal differently. */
export function Endless({ grade }: { grade: Grade }): VNode | null {
  const name = endlessStop(grade);
  const inHand = remembered<Plaza | null>(`march-${name}`, null, 'browser', isPlayable);
  const deal = async (): Promise<void> => {
    const before = inHand.peek();
    const plaza = await dealEndless(new Random(uuid()), grade);
    // A second tap, or a second tab, has dealt meanwhile.
    if (inHand.peek() !== before) return;
    batch(() => {
      keepMoves(name, undefined);
      inHand.value = plaza;
    });
  };
  useEffect(() => {
    if (!inHand.peek()) void deal();
  }, []);
  const won = marchProgress().endless[grade] ?? 0;
  return (
    inHand.value && (
      <Playing
        key={inHand.value.rows.join()}
        name={name}
        plaza={inHand.value}
        title={gradeName(grade)}
        chapter={CHAPTERS.length}
        onWin={() => addMarchProgress({ endless: { [grade]: won + 1 } })}
        praise={t`Won at this grade: ${won}`}
        next={{ label: t`Another plaza`, go: deal }}
        isEndless
      />
    )
  );
}

function isPlayable(stored: Plaza): boolean {
  return PLACE_NAMES.includes(stored.place) && gradeOf(readWritten(stored)) !== undefined;
}
