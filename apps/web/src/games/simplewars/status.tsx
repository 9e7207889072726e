import { formatCell, QUIET_MOVE_LIMIT, type SimplewarsTypes } from '@oscurilandia/core/games/simplewars';
import type { VNode } from 'preact';
import { placed } from '../../art/pen.ts';
import { Clock } from '../../table/clock.tsx';
import type { Table } from '../../table/game-ui.ts';
import { Drawing } from '../../ui/drawing.tsx';
import { Name } from '../../ui/player.tsx';
import { drawHeart } from './art/fighters.ts';
import { reasonOf, sideName, verdictOf } from './narration.ts';
import type { Plan, Target } from './plan.ts';
import { Portrait } from './portrait.tsx';
import { t } from './texts.ts';

/** With this many quiet moves left, the players are told what will decide the match. */
const WARNING_MOVES = 10;

interface StatusProps {
  table: Table<SimplewarsTypes>;
  plan: Plan | undefined;
  aimed: Target | undefined;
}

/** Whose turn it is, how the two sides stand, and what to do next. */
export function Status(props: StatusProps): VNode {
  const { table } = props;
  const { view, me, player, now } = table;
  const { result, turn, deadline } = view;
  const isMyTurn = !result && turn === me?.id;
  const heading = isMyTurn ? t().yourTurn : t().turnOf(sideName(view, turn));
  return (
    <div class="simplewars-status">
      <div class="simplewars-turn" data-mine={isMyTurn || undefined}>
        <h2>{result ? verdictOf(result, table) : heading}</h2>
        {deadline !== null && <Clock endsAt={deadline} now={now} />}
      </div>
      <ul class="simplewars-armies">
        {view.sides.map(({ player: id, side, hp }) => (
          <li key={id} aria-current={!result && id === turn}>
            <Portrait side={side} />
            <p>
              <strong>{t().sides[side]}</strong>
              {id === me?.id ? <span class="tag">{t().you}</span> : <Name of={player(id)} />}
            </p>
            <p class="simplewars-hp">
              <Drawing
                of="heart"
                draw={(ctx) => placed(ctx, { x: 0.5, y: 0.5, scale: 4.4 }, () => drawHeart(ctx, '#f2546d'))}
              />
              <span key={hp}>{hp}</span>
              <span class="unseen">{t().armyAt(view.pieces.filter(({ owner }) => owner === id).map(formatCell))}</span>
            </p>
          </li>
        ))}
      </ul>
      <p class="simplewars-hint">{hintFor(props)}</p>
    </div>
  );
}

function hintFor({ table, plan, aimed }: StatusProps): string {
  const { view, me, player } = table;
  const movesLeft = QUIET_MOVE_LIMIT - view.quietMoves;
  if (view.result) return reasonOf(view.result, table);
  if (aimed) return t().hints.aimed(formatCell(aimed.piece), formatCell(aimed.to), aimed.hits.length);
  if (plan) return plan.isOwn ? t().hints.target : t().hints.threat;
  if (!player(view.turn).connected && view.deadline !== null) return t().hints.away;
  if (movesLeft <= WARNING_MOVES) return t().hints.quiet(movesLeft);
  return view.turn === me?.id ? t().hints.pick : t().hints.inspect;
}
