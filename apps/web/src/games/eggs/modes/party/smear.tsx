import { t } from '@lingui/core/macro';
import type { Ms } from '@oscurilandia/core';
import { type HuntView, type PartyTypes, SMEAR_MS } from '@oscurilandia/core/games/eggs';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { isolated } from '../../../../language/language.ts';
import { buzz } from '../../../../sound/buzz.ts';
import { playSound } from '../../../../sound/sounds.ts';
import { call } from '../../../../table/calls.ts';
import type { Table } from '../../../../table/game-ui.ts';
import { usePolled } from '../../../../ui/use-polled.ts';
import { SLIME } from '../../art/specials.ts';
import { plazasOf, type Volleys } from '../../use-volleys.ts';
import { LOOKS } from './special-looks.ts';

/** A tap, a key and a stroke of a finger are each one wipe, so the smear costs everyone the same. */
const WIPES = 3;
const STROKE_PIXELS = 140;
const LEAST_WIPE_MS: Ms = 150;
const GOO =
  'M8 30Q0 8 24 10Q30-4 50 4Q70-6 78 10Q102 8 92 32Q106 48 90 58L90 82a5 5 0 0 1-10 0V70Q72 66 70 76V94a6 6 0 0 1-12 0V76Q48 70 44 80a6 6 0 0 1-12 0Q30 68 24 72V88a5 5 0 0 1-10 0V60Q-6 50 8 30Z';

interface SmearState {
  isOn: boolean;
  /** Who threw it. */
  by: string;
  wipesLeft: number;
  wipe(): void;
}

/** Shows and calls every smear as it lands, and keeps track of this player's own. */
export function useSmear(table: Table<PartyTypes<HuntView>>, volleys: Volleys): SmearState {
  const { view, me } = table;
  const own = me && view.smears[me.id];
  const [wiped, setWiped] = useState({ at: -1, wipes: 0 });
  const lastWipe = useRef(0);
  const wipesLeft = WIPES - (wiped.at === own?.at ? wiped.wipes : 0);
  const isFresh = usePolled(() => own !== undefined && view.endedAt === null && table.now() < own.at + SMEAR_MS);

  const seen = useRef(new Set<string>());
  useEffect(() => {
    for (const [heat, { smears }] of plazasOf(view).entries()) {
      for (const [victim, { by, at }] of Object.entries(smears)) {
        if (seen.current.has(`${victim} ${at}`) || table.now() > at + SMEAR_MS) continue;
        seen.current.add(`${victim} ${at}`);
        volleys(heat).pelt(by, victim, SLIME, LOOKS.rotten);
        playSound('rotten', victim === me?.id || by === me?.id ? 1 : 0.4);
        if (victim === me?.id) buzz('big');
        else
          call(
            t`${{ thrower: isolated(table.player(by).name) }} smears ${{ victim: isolated(table.player(victim).name) }}!`,
            'aside',
            table.player(by),
          );
      }
    }
  }, [view.smears, view.otherPlazas]);

  return {
    isOn: isFresh && wipesLeft > 0,
    by: own ? table.player(own.by).name : '',
    wipesLeft,
    wipe() {
      if (!own || performance.now() < lastWipe.current + LEAST_WIPE_MS) return;
      lastWipe.current = performance.now();
      playSound('wipe');
      setWiped(({ at, wipes }) => ({ at: own.at, wipes: at === own.at ? wipes + 1 : 1 }));
    },
  };
}

export function Smear({ smear: { by, wipesLeft, wipe } }: { smear: SmearState }): VNode {
  const stroke = useRef({ x: Number.NaN, y: Number.NaN, length: 0 });
  useEffect(() => {
    // The board takes Enter and Space as a choice of cell, which is a wipe too.
    const onKey = ({ key }: KeyboardEvent): void => void (key === 'Enter' || key === ' ' || wipe());
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
  const rub = ({ clientX: x, clientY: y }: PointerEvent): void => {
    const length = stroke.current.length + (Math.hypot(x - stroke.current.x, y - stroke.current.y) || 0);
    stroke.current = { x, y, length: length % STROKE_PIXELS };
    if (length >= STROKE_PIXELS) wipe();
  };
  return (
    <div class="smear" onPointerDown={wipe} onPointerMove={rub}>
      {Array.from({ length: wipesLeft }, (_, blob) => (
        <svg key={blob} viewBox="-6 -6 112 112" aria-hidden="true">
          <path d={GOO} fill={SLIME} stroke-width="1.6" />
          <circle cx="50" cy="38" r="17" fill="#6c9422" stroke-width="1.6" />
          <path d="M41 31l6 6m0-6l-6 6M53 31l6 6m0-6l-6 6M42 46q4-4 8 0t8 0" fill="none" stroke-width="2" />
          <path d="M18 24q2-7 9-6M76 48q5-1 6-6" fill="none" stroke="#e2f5a8" stroke-width="3" />
        </svg>
      ))}
      <p role="alert">
        <strong class="shout">{t`${{ thrower: isolated(by) }} smeared you!`}</strong>{' '}
        <span class="tag">{t`Rub it off, or press any key`}</span>
      </p>
    </div>
  );
}
