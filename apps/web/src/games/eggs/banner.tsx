import type { Ms } from '@oscurilandia/core';
import { type EggsTypes, vehiclesLeft } from '@oscurilandia/core/games/eggs';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { playSound } from '../../sound/sounds.ts';
import { announce, toast } from '../../ui/messages.tsx';
import { usePolled } from '../../ui/use-polled.ts';
import type { Table } from '../game-ui.ts';
import { t } from './texts.ts';

const GO_MS: Ms = 600;
const OVER_MS: Ms = 1400;

/** The few words that are shouted over the plaza: the countdown, the start and the end. */
export function Banner({ table: { view, state, now } }: { table: Table<EggsTypes> }): VNode | null {
  const { opensAt, endedAt, round, options } = view;
  const moment = usePolled(() => {
    if (endedAt !== null) return state.phase === 'finished' || now() < endedAt + OVER_MS ? 'over' : null;
    if (now() < opensAt) return Math.ceil((opensAt - now()) / 1000);
    return now() < opensAt + GO_MS ? 'go' : null;
  });
  const words = { go: t().go, over: state.phase === 'finished' ? t().matchOver : t().roundOver };
  const isLastHunt =
    endedAt === null && view.endsAt !== null && vehiclesLeft(view, 'K') + vehiclesLeft(view, 'C') === 0;

  useEffect(() => {
    if (moment === null) return;
    playSound(moment === 'go' ? 'go' : moment === 'over' ? 'turn' : 'tick');
    if (typeof moment === 'string') announce(`${t().round(round, options.rounds)}. ${words[moment]}`);
  }, [moment]);
  useEffect(() => {
    if (isLastHunt) toast(t().lastHunt);
  }, [isLastHunt]);

  if (moment === null) return null;
  return (
    <p key={moment} class="egg-banner shout keeps-time" data-moment={typeof moment === 'number' ? 'count' : moment}>
      {typeof moment === 'number' ? moment : words[moment]}
    </p>
  );
}
