import { plural, t } from '@lingui/core/macro';
import { type Cell, type PlayerId, sameCell } from '@oscurilandia/core';
import {
  formatCell,
  type Piece,
  type PlayedMove,
  pieceAt,
  QUIET_MOVE_LIMIT,
  type Result,
  type ResultReason,
  type Side,
  type SimplewarsTypes,
  type SimplewarsView,
} from '@oscurilandia/core/games/simplewars';
import { isolated } from '../../language/language.ts';
import type { Table } from '../../table/game-ui.ts';
import type { Person } from '../../ui/player.tsx';
import { type Plan, targetAt } from './plan.ts';

export function sideOf({ sides }: SimplewarsView, id: PlayerId): Side {
  return sides.find(({ player }) => player === id)?.side ?? 'soldiers';
}

export function sideName(side: Side): string {
  return side === 'soldiers' ? t`Soldiers` : t`Zombies`;
}

export function describePiece(piece: Piece | undefined): string {
  if (!piece) return t({ message: 'empty', context: 'cell' });
  const { kind, hp } = piece;
  return kind === 'Soldier'
    ? t`soldier, ${plural(hp, { one: '# heart', other: '# hearts' })}`
    : t`zombie, ${plural(hp, { one: '# heart', other: '# hearts' })}`;
}

export function narrateMove(move: PlayedMove, { player }: { player(id: PlayerId): Person }): string {
  const name = isolated(player(move.player).name);
  return [
    ...(move.timedOut ? [t`Time ran out, so a bot moved.`] : []),
    t`${name} moved from ${{ from: formatCell(move.from) }} to ${{ to: formatCell(move.to) }}.`,
    ...move.hits.map((hit) =>
      hit.hp === 0
        ? t`${{ cell: formatCell(hit) }} falls.`
        : t`${{ cell: formatCell(hit) }} is hit and has ${{ hp: hit.hp }} left.`,
    ),
  ].join(' ');
}

export function describeCell(cell: Cell, { view, me }: Table<SimplewarsTypes>, plan: Plan | undefined): string {
  const piece = pieceAt(view.pieces, cell);
  const target = targetAt(plan, cell);
  const { lastMove } = view;
  return [
    describePiece(piece),
    piece &&
      me &&
      (piece.owner === me.id ? t({ message: 'yours', context: 'piece' }) : t({ message: 'enemy', context: 'piece' })),
    piece && piece.id === plan?.piece.id && t({ message: 'selected', context: 'piece' }),
    target && t`in reach`,
    target && target.hits.length > 0 && t`hits ${{ cells: target.hits.map(formatCell).join(', ') }}`,
    lastMove && sameCell(lastMove.from, cell) && t`the last move began here`,
    lastMove && sameCell(lastMove.to, cell) && t`moved last`,
  ]
    .filter(Boolean)
    .join(', ');
}

export function verdictOf({ winner }: Result, { view, me }: Table<SimplewarsTypes>): string {
  if (winner === null) return t`A draw!`;
  if (winner === me?.id) return t`You win!`;
  return sideOf(view, winner) === 'soldiers' ? t`Soldiers win!` : t`Zombies win!`;
}

export function reasonOf({ winner, reason }: Result, { view, player }: Table<SimplewarsTypes>): string {
  const loser = view.sides.find((side) => side.player !== winner)?.player ?? view.turn;
  return wordReason(reason, isolated(player(loser).name));
}

export function wordReason(reason: ResultReason, loser: string): string {
  const limit = QUIET_MOVE_LIMIT;
  return {
    'wiped-out': t`${loser} has no pieces left.`,
    'boxed-in': t`${loser} is boxed in, with no move left.`,
    'hit-points': t`${limit} moves with no hit: more hearts win.`,
    centre: t`${limit} moves with no hit and equal hearts: nearest the centre wins.`,
    'dead-even': t`${limit} moves with no hit, and all is even.`,
    resigned: t`${loser} resigned.`,
    left: t`A player left the match.`,
    'host-ended': t`The host ended the match, so hearts decide.`,
  }[reason];
}
