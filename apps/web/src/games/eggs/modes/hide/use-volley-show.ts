import { plural, t } from '@lingui/core/macro';
import type { Ms, PlayerId } from '@oscurilandia/core';
import { covers, type HideTypes, type HideView, SHAPES } from '@oscurilandia/core/games/eggs';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { colourOf } from '../../../../art/teams.ts';
import { isolated } from '../../../../language/language.ts';
import { buzz } from '../../../../sound/buzz.ts';
import { playSound } from '../../../../sound/sounds.ts';
import { call } from '../../../../table/calls.ts';
import type { Table } from '../../../../table/game-ui.ts';
import { announce } from '../../../../ui/messages.tsx';
import { plazasOf, type Volleys } from '../../use-volleys.ts';

const FLIGHT_MS: Ms = 900;

/** Flies a volley's eggs all together, and gives the view from before it for as long as they are in the air. */
export function useVolleyShow(table: Table<HideTypes>, volleys: Volleys): HideTypes['view'] {
  const { view, state, me } = table;
  const key = view.stage === 'landing' ? `${state.deal} ${view.volley}` : '';
  // A volley that had landed before this page came is not flown again.
  const [landed, setLanded] = useState(key);
  const before = useRef(view);
  const isFlying = key !== '' && key !== landed;
  if (!isFlying) before.current = view;

  useLayoutEffect(() => {
    if (!isFlying) return undefined;
    for (const [heat, { lastVolley, wrecks }] of plazasOf(view).entries()) {
      for (const [player, row, column, points] of lastVolley) {
        const cell = { row, column };
        const wreck = wrecks.find(({ vehicle }) => covers(vehicle, cell));
        const hit = points > 0 ? { points, ...(wreck && { wreck: wreck.vehicle }) } : undefined;
        volleys(heat).land({ player, colour: colourOf(table.player(player)), cell }, hit, player === me?.id, FLIGHT_MS);
      }
    }
    playSound('throw');
    const timer = setTimeout(() => {
      setLanded(key);
      tell(table, view.wrecks.length > before.current.wrecks.length);
    }, FLIGHT_MS);
    return () => clearTimeout(timer);
  }, [key]);

  return isFlying ? { ...before.current, stage: 'landing' } : view;
}

function tell(table: Table<HideTypes>, hasWreck: boolean): void {
  const { view, me } = table;
  const finds = plazasOf(view).flatMap((plaza) => wordFinds(plaza, table));
  playSound(hasWreck ? 'disabled' : finds.length > 0 ? 'hit' : 'miss');
  if (view.lastVolley.some(([player, , , points]) => player === me?.id && points > 0)) buzz('hit');
  const headline = finds.find(({ owner }) => owner === me?.id) ?? finds[0];
  call(headline?.text ?? t`Every egg missed`, 'news', headline && table.player(headline.thrower));
  for (const find of finds) if (find !== headline && me) announce(find.text);
}

/** A line for each vehicle that the latest volley hit, the viewer's own first. */
export function wordFinds(
  { lastVolley, finds }: HideView,
  table: Table<HideTypes>,
): { text: string; owner: PlayerId | null; thrower: PlayerId }[] {
  const nameOf = (player: PlayerId): string => isolated(table.player(player).name);
  const vehicles = new Map<string, { owner: PlayerId | null; name: string; throwers: Set<PlayerId> }>();
  for (const [owner, row, column, kind] of finds) {
    for (const [thrower] of lastVolley.filter((egg) => egg[1] === row && egg[2] === column && egg[3] > 0)) {
      const vehicle = vehicles.get(`${owner} ${kind}`) ?? { owner, name: SHAPES[kind].name, throwers: new Set() };
      vehicles.set(`${owner} ${kind}`, vehicle);
      vehicle.throwers.add(thrower);
    }
  }
  const wordFind = (thrower: string, count: number, vehicle: string, whose: PlayerId | null): string => {
    if (whose === table.me?.id) {
      return plural(count, { 1: `${thrower} hit your ${vehicle}!`, other: `# players hit your ${vehicle}!` });
    }
    if (whose === null) {
      return plural(count, { 1: `${thrower} hit the PKS’s ${vehicle}`, other: `# players hit the PKS’s ${vehicle}` });
    }
    const owner = nameOf(whose);
    return plural(count, { 1: `${thrower} hit ${owner}’s ${vehicle}`, other: `# players hit ${owner}’s ${vehicle}` });
  };
  const isOwn = ({ owner }: { owner: PlayerId | null }): number => Number(owner === table.me?.id);
  return [...vehicles.values()]
    .sort((a, b) => isOwn(b) - isOwn(a))
    .map(({ owner, name: vehicle, throwers }) => {
      const [thrower = ''] = throwers;
      return { text: wordFind(nameOf(thrower), throwers.size, vehicle, owner), owner, thrower };
    });
}
