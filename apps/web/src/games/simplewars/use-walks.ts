import { t } from '@lingui/core/macro';
import type { SimplewarsTypes } from '@oscurilandia/core/games/simplewars';
import { useRef } from 'preact/hooks';
import { prefersStillness } from '../../art/motion.ts';
import { playSound, type SoundName } from '../../sound/sounds.ts';
import type { Table } from '../../table/game-ui.ts';
import { useEvents } from '../../table/use-events.ts';
import { announce } from '../../ui/messages.tsx';
import { narrateMove } from './narration.ts';
import { STEP_MS, type Walk, withWalk } from './walks.ts';

const STILL: readonly Walk[] = [];

/** Sounds and reads out each move, and gives the walks that lead to the view. */
export function useWalks(table: Table<SimplewarsTypes>): readonly Walk[] {
  const walks = useRef(STILL);
  useEvents(table, (events, after) => {
    for (const event of events) {
      if (event.type !== 'moved') continue;
      const { move } = event;
      const now = performance.now();
      const givesMeTheTurn = after.me !== undefined && after.me.id !== move.player && !after.view.result;
      walks.current = withWalk(walks.current, move, now);
      announce(`${narrateMove(move, after)} ${givesMeTheTurn ? t`Your turn` : ''}`);
      const walk = walks.current.at(-1);
      if (walk) sound(walk, now, givesMeTheTurn);
    }
  });
  // After a gap the view has moved on without them.
  const leadHere = walks.current.at(-1)?.move.number === table.view.lastMove?.number;
  return leadHere && !prefersStillness() ? walks.current : STILL;
}

function sound({ move, startsAt, landsAt, endsAt }: Walk, now: number, givesMeTheTurn: boolean): void {
  const playAt = (time: number, name: SoundName): void => void setTimeout(() => playSound(name, 0.7), time - now);
  for (let step = 1; step < move.path.length; step++) playAt(startsAt + step * STEP_MS, 'step');
  if (move.damage > 0) playAt(landsAt, move.felled > 0 ? 'disabled' : 'hit');
  else if (givesMeTheTurn) playAt(endsAt + STEP_MS, 'turn');
}
