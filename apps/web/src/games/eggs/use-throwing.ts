import type { Cell, Ms } from '@oscurilandia/core';
import { type EggsTypes, MODELS, type ThrowAnswer, waitAfter } from '@oscurilandia/core/games/eggs';
import { useMemo, useRef, useState } from 'preact/hooks';
import { wordRefusal } from '../../app/refusals.ts';
import { playerColour } from '../../art/palette.ts';
import { isolated } from '../../language/language.ts';
import { playSound } from '../../sound/sounds.ts';
import { announce, toast } from '../../ui/messages.tsx';
import type { Table } from '../game-ui.ts';
import { useEvents } from '../use-events.ts';
import { t } from './texts.ts';
import { Volley } from './volley.ts';

/** An older egg is never sent: the board it was aimed at has moved on. */
const EGG_FRESH_MS: Ms = 2000;
/** Part of the server's slack, spent on forgiving a tap that is a hair early. */
const EARLY_TAP_MS: Ms = 50;
const OTHERS_VOLUME = 0.3;

/** In match time. The hand is empty from `emptiedAt`, and may throw again at `readyAt`. */
export interface Hand {
  isEggInAir: boolean;
  emptiedAt: Ms;
  readyAt: Ms;
}

const READY: Hand = { isEggInAir: false, emptiedAt: 0, readyAt: 0 };

/** This player's side of the race: the reload as the server will judge it, and the sight and sound of every egg. */
export function useThrowing(table: Table<EggsTypes>): { hand: Hand; volley: Volley; throwAt(cell: Cell): void } {
  const { view, me } = table;
  const { options } = view;
  const volley = useMemo(() => new Volley(), []);
  const [hand, showHand] = useState(READY);
  // Two taps can come before a render.
  const current = useRef(hand);
  const setHand = (change: Partial<Hand>): void => {
    current.current = { ...current.current, ...change };
    showHand(current.current);
  };
  // The server counts from landing to landing, and the next egg's flight is part of that wait.
  const reloadUntil = (nextLandingAt: Ms): void =>
    setHand({ emptiedAt: table.now(), readyAt: nextLandingAt - options.flightMs });

  useEvents(table, (landings, after) => {
    for (const [id, row, column, hit] of landings) {
      const player = after.player(id);
      const isOwn = id === me?.id;
      volley.land({ player: id, colour: playerColour(player.look), cell: { row, column } }, hit, isOwn);
      if (isOwn || hit) playSound(hit?.wreck ? 'disabled' : hit ? 'hit' : 'miss', isOwn ? 1 : OTHERS_VOLUME);
      if (isOwn) announce(hit ? t().scored(MODELS[hit.kind].name, hit.points) : t().missed);
      if (hit?.wreck && hit.kind !== 'T') announce(t().disabled(isolated(player.name), MODELS[hit.kind].name));
      // Heard here rather than in the answer, so that a second tab shows the same reload.
      if (isOwn) reloadUntil(table.now() + waitAfter(hit !== undefined, options));
    }
  });

  function obstacle(): string | undefined {
    if (table.now() < view.opensAt) return wordRefusal('not-yet');
    if (options.reloadMs === 0) return undefined;
    if (current.current.isEggInAir) return t().stillFlying;
    return table.now() < current.current.readyAt - EARLY_TAP_MS ? t().stillReloading : undefined;
  }

  async function throwAt(cell: Cell): Promise<void> {
    if (!me) return;
    const reason = obstacle();
    if (reason) {
      toast(reason);
      playSound('refused', 0.6);
      return;
    }
    const settle = volley.launch({ player: me.id, colour: playerColour(me.look), cell }, options.flightMs);
    setHand({ isEggInAir: true });
    playSound('throw');
    const answer = await table.play<ThrowAnswer>({ type: 'throw', ...cell }, EGG_FRESH_MS);
    settle();
    setHand({ isEggInAir: false });
    if (answer.ok && answer.beatenBy) toast(t().beaten(isolated(table.player(answer.beatenBy).name)));
    if (!answer.ok && answer.error === 'reloading') reloadUntil((answer.detail as { readyAt: Ms }).readyAt);
  }

  return { hand, volley, throwAt };
}
