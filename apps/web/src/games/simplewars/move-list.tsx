import { plural, t } from '@lingui/core/macro';
import {
  formatCell,
  type ListedMove,
  QUIET_MOVE_LIMIT,
  type SimplewarsTypes,
} from '@oscurilandia/core/games/simplewars';
import type { VNode } from 'preact';
import { placed } from '../../art/pen.ts';
import type { Table } from '../../table/game-ui.ts';
import { Drawing } from '../../ui/drawing.tsx';
import { Icon } from '../../ui/icon.tsx';
import { drawGrave } from './art/marks.ts';
import { sideName, sideOf } from './narration.ts';
import { Portrait } from './portrait.tsx';

/** Newest first, so that the latest move shows without scrolling. */
export function MoveList({ table }: { table: Table<SimplewarsTypes> }): VNode {
  const { history, quietMoves } = table.view;
  return (
    <div class="simplewars-moves">
      <header>
        <h3>{t`Moves`}</h3>
        <p class="quiet">{t`No hit: ${{ moves: quietMoves }}/${{ limit: QUIET_MOVE_LIMIT }}`}</p>
      </header>
      {history.length === 0 ? (
        <p class="quiet">{t`Nobody has moved yet.`}</p>
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must be able to reach it.
        <ol aria-label={t`Moves`} tabIndex={0}>
          {history.toReversed().map((move) => (
            <Line key={move.number} move={move} table={table} />
          ))}
        </ol>
      )}
    </div>
  );
}

function Line({ move, table }: { move: ListedMove; table: Table<SimplewarsTypes> }): VNode {
  const side = sideOf(table.view, move.player);
  return (
    <li>
      <span class="quiet">{move.number}</span>
      <Portrait side={side} />
      <span class="unseen">{sideName(side)}</span>
      <strong>
        <span>{formatCell(move.from)}</span>
        {formatCell(move.to)}
      </strong>
      {move.timedOut && <Icon name="bot" label={t`Time ran out, so a bot moved.`} />}
      {move.felled > 0 && (
        <Drawing of="grave" draw={(ctx) => placed(ctx, { x: 0.5, y: 0.46, scale: 1.3 }, () => drawGrave(ctx))} />
      )}
      {move.damage > 0 && (
        <span
          class="tag"
          role="img"
          aria-label={
            move.felled
              ? t`${plural({ hits: move.damage }, { one: '# hit', other: '# hits' })}, ${{ felled: move.felled }} down`
              : plural({ hits: move.damage }, { one: '# hit', other: '# hits' })
          }
        >
          −{move.damage}
        </span>
      )}
    </li>
  );
}
