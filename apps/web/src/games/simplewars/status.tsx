import { plural, t } from '@lingui/core/macro';
import { formatCell, QUIET_MOVE_LIMIT, type SimplewarsTypes } from '@oscurilandia/core/games/simplewars';
import type { VNode } from 'preact';
import { placed } from '../../art/pen.ts';
import { marked } from '../../language/marked.tsx';
import { Clock } from '../../table/clock.tsx';
import type { Table } from '../../table/game-ui.ts';
import { Drawing } from '../../ui/drawing.tsx';
import { Name } from '../../ui/player.tsx';
import { drawHeart } from './art/fighters.ts';
import { reasonOf, sideName, sideOf, verdictOf } from './narration.ts';
import type { Plan, Target } from './plan.ts';
import { Portrait } from './portrait.tsx';

/** With this many quiet moves left, the players are told what will decide the match. */
const WARNING_MOVES = 10;

interface StatusProps {
  table: Table<SimplewarsTypes>;
  plan: Plan | undefined;
  aimed: Target | undefined;
  isProposed: boolean;
}

/** Whose turn it is, how the two sides stand, and what to do next. */
export function Status(props: StatusProps): VNode {
  const { table } = props;
  const { view, me, player, now } = table;
  const { result, turn, deadline } = view;
  const isMyTurn = !result && turn === me?.id;
  const toMove = sideOf(view, turn) === 'soldiers' ? t`Soldiers to move` : t`Zombies to move`;
  const heading = isMyTurn ? t`Your turn` : toMove;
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
              <strong>{sideName(side)}</strong>
              {id === me?.id ? <span class="tag">{t`you`}</span> : <Name of={player(id)} />}
            </p>
            <p class="simplewars-hp">
              <Drawing
                of="heart"
                draw={(ctx) => placed(ctx, { x: 0.5, y: 0.5, scale: 4.4 }, () => drawHeart(ctx, '#f2546d'))}
              />
              {marked(wordArmy(hp, view.pieces.filter(({ owner }) => owner === id).map(formatCell)), {
                hp: <span key={hp}>{hp}</span>,
                unseen: <span class="unseen" />,
              })}
            </p>
          </li>
        ))}
      </ul>
      <p class="simplewars-hint">{hintFor(props)}</p>
    </div>
  );
}

function hintFor({ table, plan, aimed, isProposed }: StatusProps): string {
  const { view, me, player } = table;
  const movesLeft = QUIET_MOVE_LIMIT - view.quietMoves;
  if (view.result) return reasonOf(view.result, table);
  if (aimed) {
    const [from, to, hits] = [formatCell(aimed.piece), formatCell(aimed.to), aimed.hits.length];
    if (isProposed) return t`Tap ${to} again to move: ${plural(hits, { 0: 'no hit', one: '# hit', other: '# hits' })}.`;
    if (hits === 0) return t`From ${from} to ${to}: no hit.`;
    return t`From ${from} to ${to}: hits ${plural(hits, { one: '# enemy', other: '# enemies' })}.`;
  }
  if (plan)
    return plan.isOwn ? t`Now pick a cell. From one with a burst, you hit.` : t`That piece can reach the marked cells.`;
  if (!player(view.turn).connected && view.deadline !== null)
    return t`They are offline. A bot moves when time runs out.`;
  if (movesLeft <= WARNING_MOVES)
    return t`${plural({ left: movesLeft }, { one: '# move', other: '# moves' })} left to hit, or hearts and the centre decide.`;
  return view.turn === me?.id ? t`Pick one of your pieces.` : t`Pick any piece to see its reach.`;
}

/** Only the number shows. The rest is for a screen reader. */
function wordArmy(hp: number, cells: string[]): string {
  if (cells.length === 0) return t`<hp/><unseen> hearts. Pieces: none.</unseen>`;
  return t`<hp/><unseen> ${plural(hp, { one: 'heart', other: 'hearts' })}. Pieces: ${{ cells: cells.join(', ') }}.</unseen>`;
}
