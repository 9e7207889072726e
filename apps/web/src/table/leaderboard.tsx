import { t } from '@lingui/core/macro';
import type { Ms, PlayerId } from '@oscurilandia/core';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { prefersStillness } from '../art/motion.ts';
import { isBigScreen } from '../browser/big-screen.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Icon } from '../ui/icon.tsx';
import { Avatar, Name } from '../ui/player.tsx';
import { useBox } from '../ui/use-box.ts';
import { useTimeout } from '../ui/use-timeout.ts';
import type { TableState } from './game-ui.ts';
import { type Standing, standingsOf, teamsOf } from './standings.ts';
import { Crest, TeamStandings } from './teams.tsx';
import { useLeadCalls } from './use-lead-calls.ts';
import './leaderboard.css';

const SLIDE_MS: Ms = 350;
const PAGE_MS: Ms = 5000;
/** On a big screen these stay, while everyone else is shown in turn beneath them. */
const LEADERS = 5;
/** In a larger crowd so many change places at once that sliding rows would leave the list full of holes. */
const CROWD = 9;

/** As many leaders as fit, always your own row, and a way to the rest. */
export function Leaderboard({ state }: { state: TableState }): VNode {
  useLeadCalls(state);
  const list = useRef<HTMLOListElement>(null);
  const rowGauge = useRef<HTMLDivElement>(null);
  const [isOpen, setOpen] = useState(false);
  const room = useBox(list).height;
  const rowHeight = useBox(rowGauge).height || 1;
  const standings = standingsOf(state);
  // No rows until it is measured, or they would slide into place on arrival.
  const fits = room === 0 ? 0 : Math.max(2, Math.floor(room / rowHeight));
  const isCut = fits > 0 && standings.length > fits;
  // The last row gives way to the count of the rest.
  const rows = standings.slice(0, isCut ? fits - 1 : fits);
  const own = standings.find(({ id }) => id === state.you);
  if (own && fits > 0 && !rows.includes(own)) rows.splice(-1, 1, own);
  const perPage = rows.length - LEADERS;
  const page = useTurningPage(
    isBigScreen.value && isCut && perPage > 0 ? Math.ceil((standings.length - LEADERS) / perPage) : 1,
  );
  const from = Math.min(LEADERS + page * perPage, standings.length - perPage);
  if (page > 0) rows.splice(LEADERS, perPage, ...standings.slice(from, from + perPage));
  const isCrowded = standings.length > CROWD;
  const rowsOf = (shown: Standing[]): VNode[] =>
    shown.map((player, place) => (
      <Row
        key={`${player.id} ${place < LEADERS || page}`}
        player={player}
        place={place}
        you={state.you}
        slides={!isCrowded}
      />
    ));
  return (
    <section
      class="leaderboard"
      aria-label={t`Leaderboard`}
      data-crowded={isCrowded || undefined}
      data-turned={page > 0 || undefined}
    >
      <h2 class="unseen-on-phone">{t`Leaderboard`}</h2>
      <TeamStandings teams={teamsOf(state)} isNarrow />
      <div ref={rowGauge} class="leaderboard-gauge" />
      <ol ref={list} class="leaderboard-rows">
        {rowsOf(rows)}
      </ol>
      {isCut && (
        <button type="button" class="leaderboard-more" onClick={() => setOpen(true)}>
          <span>{t`+${{ count: standings.length - rows.length }} more`}</span>
        </button>
      )}
      {isOpen && (
        <Dialog title={t`Leaderboard`} onClose={() => setOpen(false)}>
          <ol class="leaderboard-rows leaderboard-all">{rowsOf(standings)}</ol>
        </Dialog>
      )}
    </section>
  );
}

/** In the leaderboard's place, for someone with nobody to beat. */
export function OwnScore({ state }: { state: TableState }): VNode {
  const score = standingsOf(state)[0]?.score ?? 0;
  return (
    <p class="own-score panel">
      {t`Your score`} <strong key={score}>{score}</strong>
    </p>
  );
}

function useTurningPage(pages: number): number {
  const [turns, setTurns] = useState(0);
  useTimeout(() => setTurns(turns + 1), pages > 1 && PAGE_MS, [turns]);
  return turns % pages;
}

interface RowProps {
  player: Standing;
  place: number;
  you: PlayerId | null;
  slides: boolean;
}

function Row({ player, place, you, slides }: RowProps): VNode {
  const row = useRef<HTMLLIElement>(null);
  const lastPlace = useRef(place);
  useLayoutEffect(() => {
    const climbed = lastPlace.current - place;
    lastPlace.current = place;
    if (climbed === 0 || !slides || prefersStillness()) return;
    row.current?.animate(
      { transform: [`translateY(${climbed * 100}%)`, 'none'] },
      { duration: SLIDE_MS, easing: 'ease-out' },
    );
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
      {player.id === you && <span class="unseen">({t`you`})</span>}
      {player.presence !== 'here' && (
        <Icon
          name={player.presence === 'left' ? 'exit' : 'offline'}
          label={player.presence === 'left' ? t({ message: 'left', context: 'gone from the room' }) : t`away`}
        />
      )}
      <strong key={player.score}>{player.score}</strong>
    </li>
  );
}
