import type { PlayerId } from '@oscurilandia/core';
import type { PlayerView } from '@oscurilandia/core/room';
import type { State } from '@oscurilandia/protocol';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { translated } from '../../language/language.ts';
import { Icon } from '../../ui/icon.tsx';
import { prefersStillness } from '../../ui/motion.ts';
import { Avatar, Name } from '../../ui/player.tsx';
import { useBox } from '../../ui/use-box.ts';
import { Crest, TeamStandings } from '../teams.tsx';
import './leaderboard.css';

const SLIDE_MS = 350;

const t = translated({
  en: { title: 'Leaderboard', you: 'you', away: 'away' },
  es: { title: 'Clasificación', you: 'tú', away: 'ausente' },
});

/** The match's players, best first. */
export function standingsOf({ players }: State): PlayerView[] {
  return players.filter(({ rank }) => rank !== null).sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0));
}

/** As many leaders as fit, and always your own row. */
export function Leaderboard({ state }: { state: State }): VNode {
  const list = useRef<HTMLOListElement>(null);
  const rowGauge = useRef<HTMLDivElement>(null);
  const room = useBox(list).height;
  const rowHeight = useBox(rowGauge).height || 1;
  const standings = standingsOf(state);
  // No rows until it is measured, or they would slide into place on arrival.
  const rows = room === 0 ? [] : standings.slice(0, Math.max(2, Math.floor(room / rowHeight)));
  const own = standings.find(({ id }) => id === state.you);
  if (own && room > 0 && !rows.includes(own)) rows.splice(-1, 1, own);
  return (
    <section class="leaderboard" aria-label={t().title}>
      <h2>{t().title}</h2>
      <TeamStandings players={standings} />
      <div ref={rowGauge} class="leaderboard-gauge" />
      <ol ref={list} class="leaderboard-rows">
        {rows.map((player, place) => (
          <Row key={player.id} player={player} place={place} you={state.you} />
        ))}
      </ol>
    </section>
  );
}

function Row({ player, place, you }: { player: PlayerView; place: number; you: PlayerId | null }): VNode {
  const row = useRef<HTMLLIElement>(null);
  const lastPlace = useRef(place);
  useLayoutEffect(() => {
    const climbed = lastPlace.current - place;
    lastPlace.current = place;
    if (climbed === 0 || prefersStillness()) return;
    row.current?.animate({ translate: [`0 ${climbed * 100}%`, '0 0'] }, { duration: SLIDE_MS, easing: 'ease-out' });
  }, [place]);
  return (
    <li
      ref={row}
      data-you={player.id === you || undefined}
      data-leads={(player.rank === 1 && player.score > 0) || undefined}
    >
      <span class="leaderboard-rank">{player.rank}</span>
      <Avatar of={player} />
      <Crest team={player.team} />
      <Name of={player} />
      {player.id === you && <span class="unseen">({t().you})</span>}
      {!player.connected && <Icon name="offline" label={t().away} />}
      <strong key={player.score}>{player.score}</strong>
    </li>
  );
}
