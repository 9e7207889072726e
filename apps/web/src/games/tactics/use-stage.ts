import type { TacticsEvent, TacticsTypes } from '@oscurilandia/core/games/tactics';
import { useMemo, useRef } from 'preact/hooks';
import { prefersStillness } from '../../art/motion.ts';
import { playSound, type SoundName } from '../../sound/sounds.ts';
import type { Table } from '../../table/game-ui.ts';
import { useEvents } from '../../table/use-events.ts';
import { announce } from '../../ui/messages.tsx';
import { narrate } from './narration.ts';
import { Stage } from './stage.ts';
import { LANDS_AT } from './timeline.ts';

const SOUNDS: Partial<Record<TacticsEvent['type'], SoundName>> = {
  move: 'step',
  strike: 'hit',
  counter: 'hit',
  heal: 'heal',
  give: 'join',
  fall: 'miss',
  out: 'disabled',
};

/** A stage on which the match's events are shown, sounded and read out. */
export function useStage(table: Table<TacticsTypes>): Stage {
  const stage = useMemo(() => new Stage(), []);
  const before = useRef(table.view.units);
  before.current = table.view.units;
  useEvents(table, (events, after) => {
    const time = performance.now();
    for (const { event, startsAt, duration } of stage.timeline.add(
      events,
      before.current,
      time,
      prefersStillness() ? 0 : 1,
    )) {
      const sound = SOUNDS[event.type];
      if (sound) setTimeout(() => playSound(sound, 0.7), startsAt + duration * LANDS_AT - time);
    }
    // Two updates can arrive between renders.
    before.current = after.view.units;
    if (events.some((event) => event.type === 'turn' && event.player === after.me?.id)) playSound('turn');
    const news = events.flatMap((event) => narrate(after, event) ?? []);
    if (news.length > 0) announce(news.join(' '));
  });
  return stage;
}
