import { t } from '@lingui/core/macro';
import { type Cell, type Ms, sameCell } from '@oscurilandia/core';
import { type ModeTypes, type Throw, type ThrowAnswer, waitAfter } from '@oscurilandia/core/games/eggs';
import { useRef, useState } from 'preact/hooks';
import { colourOf } from '../../art/teams.ts';
import { remembered } from '../../browser/remembered.ts';
import { isolated } from '../../language/language.ts';
import { playSound } from '../../sound/sounds.ts';
import type { Table } from '../../table/game-ui.ts';
import { wordRefusal } from '../../table/refusals.ts';
import { useEvents } from '../../table/use-events.ts';
import { toast } from '../../ui/messages.tsx';
import type { PlazaContents } from './plaza-contents.ts';
import type { EggLook, Volley } from './volley.ts';

/** An older egg is never sent: the board it was aimed at has moved on. */
const EGG_FRESH_MS: Ms = 2000;
/** Part of the server's slack, spent on forgiving a tap that is a hair early. */
const EARLY_TAP_MS: Ms = 50;

/** In match time. The hand is empty from `emptiedAt`, and may throw again at `readyAt`. */
export interface Hand {
  inAir: Cell[];
  emptiedAt: Ms;
  readyAt: Ms;
}

export interface Thrower {
  hand: Hand;
  /** With `contents`, an egg that they show to be wasted is not thrown. `fields` are added to the move. */
  throwAt(cell: Cell, contents?: PlazaContents, special?: { fields: object; look: EggLook }): void;
}

/** Classic's view is the same for everyone, so only the page can know its own wait after it is reloaded. */
const lastReload = remembered('reload', { board: '', readyAt: 0 }, 'tab');

/** An egg may leave one flight before the plaza opens. A script would throw then, so the page's countdown ends then too. */
export function firstThrowAt({ opensAt, options }: ModeTypes['view']): Ms {
  return opensAt - options.flightMs;
}

/** This player's hand, with the reload as the server will judge it. `nextLandingAt` is the view's, if it has one. */
export function useThrowing(table: Table<ModeTypes>, volley: Volley, nextLandingAt: Ms = 0): Thrower {
  const { view, me } = table;
  const { options } = view;
  const board = `${location.pathname} ${table.state.deal} ${view.opensAt}`;
  const [hand, showHand] = useState((): Hand => {
    const { readyAt = 0 } = lastReload.peek().board === board ? lastReload.peek() : {};
    return { inAir: [], emptiedAt: table.now(), readyAt: Math.max(readyAt, nextLandingAt - options.flightMs) };
  });
  // Two taps can come before a render.
  const current = useRef(hand);
  const latest = useRef(view);
  const setHand = (change: Partial<Hand>): void => {
    current.current = { ...current.current, ...change };
    showHand(current.current);
  };
  // The server counts from landing to landing, and the next egg's flight is part of that wait.
  const reloadUntil = (nextLandingAt: Ms): void => {
    const readyAt = nextLandingAt - options.flightMs;
    lastReload.value = { board, readyAt };
    setHand({ emptiedAt: table.now(), readyAt });
  };

  // Heard here rather than in the answer, so that a second tab shows the same reload.
  useEvents(table, (events, after) => {
    const own = events.filter((event) => Array.isArray(event)).filter(([player]) => player === me?.id);
    const hasHitVehicle = own.some(([, , , hit]) => hit?.kind);
    if (own.length > 0) reloadUntil(table.now() + waitAfter(hasHitVehicle, options));
    latest.current = after.view;
  });

  function obstacle(cell: Cell, contents: PlazaContents | undefined): string | undefined {
    const { inAir, readyAt } = current.current;
    if (table.now() < firstThrowAt(view)) return wordRefusal('not-yet');
    const waste = contents?.whyNotAt(cell);
    if (waste) return waste;
    if (options.reloadMs === 0) {
      return contents?.hasClues && inAir.some((other) => sameCell(other, cell))
        ? t`Your egg is still in the air!`
        : undefined;
    }
    if (inAir.length > 0) return t`Your egg is still in the air!`;
    return table.now() < readyAt - EARLY_TAP_MS ? t`Still reloading!` : undefined;
  }

  const throwAt: Thrower['throwAt'] = async (cell, contents, special) => {
    if (!me) return;
    const reason = obstacle(cell, contents);
    if (reason) {
      toast(reason);
      playSound('refused', 0.6);
      return;
    }
    const settle = volley.launch({ player: me.id, colour: colourOf(me), cell, look: special?.look }, options.flightMs);
    setHand({ inAir: [...current.current.inAir, cell] });
    playSound('throw');
    const move: Throw = { type: 'throw', ...cell, ...special?.fields };
    const answer = await table.play<ThrowAnswer>(move, EGG_FRESH_MS);
    settle();
    setHand({ inAir: current.current.inAir.filter((other) => other !== cell) });
    if (!answer.ok && answer.error === 'reloading') reloadUntil((answer.detail as { readyAt: Ms }).readyAt);
    const wasPrize = latest.current.splats.some(([, row, column, kind]) => kind && sameCell(cell, { row, column }));
    if (answer.ok && answer.beatenBy && wasPrize)
      toast(t`${{ name: isolated(table.player(answer.beatenBy).name) }} got there first!`);
  };

  return { hand, throwAt };
}
