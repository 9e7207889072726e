import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { useScrollSign } from '../ui/use-scroll-sign.ts';
import type { Table } from './game-ui.ts';
import { Leaderboard, OwnScore } from './leaderboard.tsx';
import { isAlone } from './standings.ts';
import { useWholeWindow } from './use-whole-window.ts';
import './match-layout.css';

interface MatchLayoutProps {
  table: Table;
  /** For a game's own changes to the grid. Its children are `[data-area]`: status, board, side and standings. */
  class?: string;
  /** For several boards at once: the board takes the place of `side` too, where the window is wide. */
  isWide?: boolean;
  /** A line or two: the round, the clock, whose turn it is. */
  status: ComponentChildren;
  board: ComponentChildren;
  side: ComponentChildren;
  /** In place of the leaderboard. */
  standings?: ComponentChildren;
  /** For a game of few players, whose leaderboard leaves room. */
  underStandings?: ComponentChildren;
}

/** The screen of any match. It fits the window, with the board as large as it can be. */
export function MatchLayout({ table: { state, invite }, status, board, side, ...rest }: MatchLayoutProps): VNode {
  useWholeWindow();
  const sideBox = useScrollSign();
  return (
    <div
      class={`match ${rest.class ?? ''}`}
      data-wide={rest.isWide || undefined}
      data-alone={isAlone(state) || undefined}
    >
      <div class="match-status panel" data-area="status">
        {status}
      </div>
      <div class="match-board" data-area="board">
        {board}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must be able to reach it. */}
      <section ref={sideBox} class="match-side panel" data-area="side" aria-label={t`Match details`} tabIndex={0}>
        {side}
      </section>
      <div class="match-standings" data-area="standings">
        {rest.standings ?? (isAlone(state) ? <OwnScore state={state} /> : <Leaderboard state={state} />)}
        {rest.underStandings}
        {invite && <div class="match-invite card">{invite}</div>}
      </div>
    </div>
  );
}
