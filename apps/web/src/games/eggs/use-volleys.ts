import { plural, t } from '@lingui/core/macro';
import { indexOfCell, type PlayerId } from '@oscurilandia/core';
import {
  covers,
  gridOf,
  KINDS,
  type Landing,
  type ModeTypes,
  type PlazaView,
  readPlaza,
  SHAPES,
  vehiclesLeft,
} from '@oscurilandia/core/games/eggs';
import { useMemo } from 'preact/hooks';
import { colourOf } from '../../art/teams.ts';
import { isolated } from '../../language/language.ts';
import { buzz } from '../../sound/buzz.ts';
import { playSound } from '../../sound/sounds.ts';
import { call, withdrawCall } from '../../table/calls.ts';
import type { Table } from '../../table/game-ui.ts';
import { useEvents } from '../../table/use-events.ts';
import { announce } from '../../ui/messages.tsx';
import { type EggLook, Volley } from './volley.ts';

const OTHERS_VOLUME = 0.3;
const STREAK_WORTH_A_CALL = 5;

/** The volley of the plaza at this index of `plazasOf`. */
export type Volleys = (plaza: number) => Volley;

/** The viewer's own first. */
export function plazasOf<Plaza extends PlazaView>(view: Plaza & { otherPlazas: Plaza[] }): Plaza[] {
  return [view, ...view.otherPlazas];
}

/** The sight and sound of every egg that lands, and the calling of the play. */
export function useVolleys<T extends ModeTypes>(
  table: Table<T>,
  lookOf?: (landing: T['event']) => EggLook | undefined,
): Volleys {
  const volleys = useMemo((): Volleys => {
    const made: Volley[] = [];
    return (plaza) => {
      made[plaza] ??= new Volley();
      return made[plaza];
    };
  }, []);

  useEvents(table, (events, after) => {
    for (const landing of events) {
      if (!Array.isArray(landing)) continue;
      const [id, row, column, hit] = landing;
      const heat = Math.max(
        0,
        plazasOf(after.view).findIndex(({ plaza }) => plaza.includes(id)),
      );
      const isOwn = id === after.me?.id;
      const look = lookOf?.(landing);
      volleys(heat).land({ player: id, colour: colourOf(after.player(id)), cell: { row, column }, look }, hit, isOwn);
      const volume = isOwn ? 1 : OTHERS_VOLUME;
      if (look) playSound(look.sound, volume);
      if (isOwn || hit) playSound(hit?.wreck ? 'disabled' : hit ? 'hit' : 'miss', volume);
      if (isOwn && hit) buzz(hit.wreck && hit.kind !== 'T' ? 'big' : 'hit');
      if (isOwn) announce(ownResult(landing, after.view));
      if (hit) callPlay(landing, plazasOf(after.view)[heat] ?? after.view, after);
    }
  });
  return volleys;
}

function ownResult([, row, column, hit]: Landing, view: PlazaView): string {
  if (hit) {
    const vehicle = hit.kind ? SHAPES[hit.kind].name : t`Limousine`;
    return t`${vehicle} hit: ${plural({ points: hit.points }, { one: '# point', other: '# points' })}.`;
  }
  const clue = readPlaza(view).clues.find(({ at }) => at === indexOfCell(gridOf(view.board), { row, column }));
  return clue ? t`Miss. ${{ hidden: clue.hidden }} hidden around.` : t`Miss.`;
}

function callPlay([id, , , hit]: Landing, plaza: PlazaView, table: Table<ModeTypes>): void {
  const nameOf = (player: PlayerId): string => isolated(table.player(player).name);
  const streak = plaza.tallies[id]?.streak ?? 0;
  if (streak === STREAK_WORTH_A_CALL)
    call(t`${{ name: nameOf(id) }}: ${{ hits: streak }} in a row!`, 'aside', table.player(id));
  const wreck = hit?.wreck;
  if (!wreck) return;

  const { name } = SHAPES[wreck.kind];
  const [finder = id] = plaza.splats.find(([, row, column]) => covers(wreck, { row, column })) ?? [];
  if (finder === id) {
    if (wreck.kind !== 'T') announce(t`${{ name: nameOf(id) }} disabled a ${{ vehicle: name }}.`);
  } else if (finder === table.me?.id && hit.finder) {
    call(t`Your ${{ vehicle: name }} fell: +${{ points: hit.finder[1] }} for you`, 'news', table.player(id));
  } else if (hit.finder) {
    call(
      t`${{ name: nameOf(id) }} finishes the ${{ vehicle: name }} that ${{ finder: nameOf(finder) }} found`,
      'aside',
      table.player(id),
    );
  } else
    call(
      t({
        message: `${{ name: nameOf(id) }} steals a ${{ vehicle: name }}!`,
        comment: 'For an article, here or elsewhere, select on vehicle: Kromi, Caguano or Trupalla',
      }),
      'news',
      table.player(id),
    );
  const isOnlyPlaza = table.view.otherPlazas.length === 0;
  const left = KINDS.reduce((sum, kind) => sum + vehiclesLeft(plaza, kind), 0);
  if (isOnlyPlaza && left === 1) call(t`One vehicle left!`);
  if (isOnlyPlaza && left === 0) withdrawCall(t`One vehicle left!`);
}
