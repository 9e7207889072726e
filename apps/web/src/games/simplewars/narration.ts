import { type Cell, type PlayerId, sameCell } from '@oscurilandia/core';
import {
  formatCell,
  type PlayedMove,
  pieceAt,
  type Result,
  type Side,
  type SimplewarsTypes,
  type SimplewarsView,
} from '@oscurilandia/core/games/simplewars';
import { isolated } from '../../language/language.ts';
import type { Table } from '../../table/game-ui.ts';
import type { Person } from '../../ui/player.tsx';
import { type Plan, targetAt } from './plan.ts';
import { t } from './texts.ts';

export function sideOf({ sides }: SimplewarsView, id: PlayerId): Side {
  return sides.find(({ player }) => player === id)?.side ?? 'soldiers';
}

export function sideName(view: SimplewarsView, id: PlayerId): string {
  return t().sides[sideOf(view, id)];
}

export function narrateMove(move: PlayedMove, { player }: { player(id: PlayerId): Person }): string {
  const name = isolated(player(move.player).name);
  return [
    ...(move.timedOut ? [t().timedOut] : []),
    t().moved(name, formatCell(move.from), formatCell(move.to)),
    ...move.hits.map((hit) => t().wasHit(formatCell(hit), hit.hp)),
  ].join(' ');
}

export function describeCell(cell: Cell, { view, me }: Table<SimplewarsTypes>, plan: Plan | undefined): string {
  const piece = pieceAt(view.pieces, cell);
  const target = targetAt(plan, cell);
  const { lastMove } = view;
  return [
    piece ? t().piece(t().kinds[piece.kind], piece.hp) : t().empty,
    piece && me && (piece.owner === me.id ? t().yours : t().enemy),
    piece && piece.id === plan?.piece.id && t().selected,
    target && t().reachable,
    target && target.hits.length > 0 && t().wouldHit(target.hits.map(formatCell).join(', ')),
    lastMove && sameCell(lastMove.from, cell) && t().lastFrom,
    lastMove && sameCell(lastMove.to, cell) && t().lastTo,
  ]
    .filter(Boolean)
    .join(', ');
}

export function verdictOf({ winner }: Result, { view, me }: Table<SimplewarsTypes>): string {
  if (winner === null) return t().draw;
  return winner === me?.id ? t().youWin : t().sideWins(sideName(view, winner));
}

export function reasonOf({ winner, reason }: Result, { view, player }: Table<SimplewarsTypes>): string {
  const loser = view.sides.find((side) => side.player !== winner)?.player ?? view.turn;
  return t().reasons(isolated(player(loser).name))[reason];
}
