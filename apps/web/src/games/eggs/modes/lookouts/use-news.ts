import { t } from '@lingui/core/macro';
import type { LookoutsTypes } from '@oscurilandia/core/games/eggs';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { colourOf } from '../../../../art/teams.ts';
import { isolated } from '../../../../language/language.ts';
import { buzz } from '../../../../sound/buzz.ts';
import { playSound } from '../../../../sound/sounds.ts';
import { call, withdrawCall } from '../../../../table/calls.ts';
import type { Table } from '../../../../table/game-ui.ts';
import { useEvents } from '../../../../table/use-events.ts';
import { announce } from '../../../../ui/messages.tsx';
import { cellName } from '../../cell-name.ts';
import { Volley } from '../../volley.ts';
import type { Whose } from './art.ts';

/** The sight and sound of one wave. A player hears of two yards, and whoever watches of all. */
export function useNews(table: Table<LookoutsTypes>): Record<Whose, Volley> {
  const { view, me } = table;
  const { watching, searching, pointed, endedAt } = view;
  const friend = watching?.player;
  const own = useMemo(() => new Volley(), []);
  const watched = useMemo(() => new Volley(), [friend]);
  const nameOf = (id: string): string => isolated(table.player(id).name);

  useEvents(table, (events) => {
    for (const event of events) {
      if (!Array.isArray(event)) continue;
      const [player, row, column, hit] = event;
      const isOwn = player === me?.id;
      const volley = isOwn ? own : player === friend ? watched : undefined;
      if (!me && !hit)
        call(
          t`${{ name: nameOf(player) }} misses: −${{ seconds: view.missMs / 1000 }} s`,
          'aside',
          table.player(player),
        );
      if (volley || !me) playSound(hit?.wreck ? 'disabled' : hit ? 'hit' : 'refused', isOwn || !hit ? 1 : 0.5);
      if (!volley) continue;
      // Points mean nothing here.
      volley.land(
        { player, colour: colourOf(table.player(player)), cell: { row, column } },
        hit && { ...hit, points: 0 },
        isOwn,
        0,
      );
      if (!isOwn) buzz(hit ? 'hit' : 'big');
      const [name, cell] = [nameOf(player), cellName({ row, column })];
      announce(hit ? t`${name} hit at ${cell}.` : t`${name} missed at ${cell}.`);
    }
  });

  useEffect(() => {
    if (!pointed) return;
    playSound('step');
    announce(`${t`Throw:`} ${cellName(pointed)}`);
  }, [pointed?.row, pointed?.column]);

  const lastFriend = useRef(friend);
  useEffect(() => {
    const isNew = friend !== lastFriend.current;
    lastFriend.current = friend;
    if (!isNew || !friend || !searching.includes(friend)) return;
    playSound('join');
    call(t`Now help ${{ name: nameOf(friend) }}!`, 'news', table.player(friend));
  }, [friend]);

  const last = searching.length === 1 && endedAt === null && view.plaza.length > 2 ? searching[0] : undefined;
  useEffect(() => {
    if (last === undefined) return;
    const text = last === me?.id ? t`Yours is the last yard!` : t`Everyone, help ${{ name: nameOf(last) }}!`;
    call(text, 'urgent', table.player(last));
    return () => withdrawCall(text);
  }, [last]);

  useEffect(() => {
    if (view.cleared === view.wave) playSound('heal');
  }, [view.cleared]);
  return { own, watched };
}
