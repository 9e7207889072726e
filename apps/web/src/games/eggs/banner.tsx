import { t } from '@lingui/core/macro';
import type { Ms } from '@oscurilandia/core';
import { type ModeTypes, vehiclesLeft } from '@oscurilandia/core/games/eggs';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { playSound } from '../../sound/sounds.ts';
import { call, withdrawCall } from '../../table/calls.ts';
import type { Table } from '../../table/game-ui.ts';
import { announce } from '../../ui/messages.tsx';
import { usePolled } from '../../ui/use-polled.ts';
import { CountedPicture, placeName, placeTwist } from './places.tsx';
import { firstThrowAt } from './use-throwing.ts';
import './banner.css';

const GO_MS: Ms = 600;
const OVER_MS: Ms = 1400;

/** The few words that are shouted over the plaza: the countdown with its `hint`, the start and the end. */
export function Banner({
  table: { view, state, now },
  hint,
  hasCountdown,
}: {
  table: Table<ModeTypes>;
  hint?: string | undefined;
  hasCountdown: boolean;
}): VNode | null {
  const { round, options, otherPlazas, report } = view;
  const opensAt = firstThrowAt(view);
  const endedAt = otherPlazas.length > 0 ? (report?.at ?? null) : view.endedAt;
  const moment = usePolled(() => {
    if (endedAt !== null) return state.phase === 'finished' || now() < endedAt + OVER_MS ? 'over' : null;
    if (now() < opensAt) return Math.ceil((opensAt - now()) / 1000);
    return opensAt > 0 && hasCountdown && now() < opensAt + GO_MS ? 'go' : null;
  });
  const words = { go: t`Throw!`, over: state.phase === 'finished' ? t`Match over!` : t`Round over!` };
  const hasOnlyTrupallas = vehiclesLeft(view, 'K') + vehiclesLeft(view, 'C') === 0 && vehiclesLeft(view, 'T') > 1;
  const isLastHunt = view.endedAt === null && view.endsAt !== null && otherPlazas.length === 0 && hasOnlyTrupallas;

  useEffect(() => {
    if (moment === null) return;
    playSound(moment === 'go' ? 'go' : moment === 'over' ? 'turn' : 'tick');
    if (typeof moment === 'string') announce(`${t`Round ${round} of ${{ rounds: options.rounds }}`}. ${words[moment]}`);
  }, [moment]);
  useEffect(() => {
    if (!isLastHunt) return;
    const hurry = t`Only Trupallas left: hurry!`;
    call(hurry, 'urgent');
    return () => withdrawCall(hurry);
  }, [isLastHunt]);

  if (moment === null) return null;
  const isCounting = typeof moment === 'number';
  return (
    <>
      <div class="egg-banners">
        <p key={moment} class="egg-banner shout keeps-time" data-moment={isCounting ? 'count' : moment}>
          {isCounting ? moment : words[moment]}
        </p>
        {isCounting && hint && <p class="egg-hint card">{hint}</p>}
      </div>
      {isCounting && view.place !== 'plaza' && (
        <p class="egg-place card">
          <CountedPicture counts={view.counts} />
          <span>
            <strong>{placeName(view.place)}</strong> {placeTwist(view.place)}
          </span>
        </p>
      )}
    </>
  );
}
