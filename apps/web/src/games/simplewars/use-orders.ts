import { plural, t } from '@lingui/core/macro';
import type { Cell } from '@oscurilandia/core';
import {
  formatCell,
  type Move,
  type Piece,
  parseMove,
  pieceAt,
  type SimplewarsTypes,
} from '@oscurilandia/core/games/simplewars';
import { useMemo, useRef, useState } from 'preact/hooks';
import { playSound } from '../../sound/sounds.ts';
import type { Table } from '../../table/game-ui.ts';
import { announce, toast } from '../../ui/messages.tsx';
import { isHitBy, type Plan, type Target, targetAt, targetsOf } from './plan.ts';

export interface Orders {
  plan: Plan | undefined;
  /** The target under the pointer, or the one that is typed. */
  aimed: Target | undefined;
  typed: string;
  aim(cell: Cell | undefined): void;
  /** Where a finger may miss, the first tap on a cell only writes the move down, and the second makes it. */
  choose(cell: Cell, mayMiss: boolean): void;
  /** A move has been tapped once. */
  isProposed: boolean;
  type(text: string): void;
  sendTyped(): void;
  cancel(): void;
}

/** Turns taps and typing into a move. Whether it is legal is the server's to say. */
export function useOrders({ view, me, play }: Table<SimplewarsTypes>): Orders {
  const [pickedId, setPickedId] = useState<number>();
  const [pointed, aim] = useState<Cell>();
  const [typed, setTyped] = useState('');
  const isSending = useRef(false);

  const typedStart = typed.trim().toLowerCase();
  const piece = view.pieces.find((other) =>
    pickedId === undefined ? typedStart.startsWith(formatCell(other)) : other.id === pickedId,
  );
  const plan = useMemo(
    () =>
      piece && !view.result
        ? { piece, isOwn: piece.owner === me?.id, targets: targetsOf(view.pieces, piece) }
        : undefined,
    [piece, view.pieces, view.result, me?.id],
  );

  const type = (text: string): void => {
    setTyped(text);
    setPickedId(undefined);
  };
  const cancel = (): void => type('');
  const send = async (move: Move): Promise<void> => {
    if (isSending.current) return;
    isSending.current = true;
    const { ok } = await play({ type: 'move', ...move, turn: view.moveNumber });
    isSending.current = false;
    if (ok) cancel();
  };
  const pick = (picked: Piece): void => {
    setTyped('');
    setPickedId(picked.id);
    playSound('tick', 0.4);
    announce(
      t`${{ cell: formatCell(picked) }} selected: ${plural({ targets: targetsOf(view.pieces, picked).length }, { one: '# cell', other: '# cells' })} in reach.`,
    );
  };
  const choose = (cell: Cell, mayMiss: boolean): void => {
    if (view.result) return;
    const chosen = pieceAt(view.pieces, cell);
    if (chosen && chosen.id === pickedId) cancel();
    else if (chosen && plan?.isOwn && chosen.owner !== me?.id) {
      toast(
        plan.targets.some((target) => isHitBy(target, chosen))
          ? t`To hit it, pick a cell beside it that has a burst.`
          : t`That enemy is out of this piece’s reach.`,
      );
    } else if (chosen) pick(chosen);
    else if (plan?.isOwn && mayMiss && targetAt(plan, cell) && typed !== orderTo(plan, cell))
      setTyped(orderTo(plan, cell));
    else if (plan?.isOwn) void send({ from: { row: plan.piece.row, column: plan.piece.column }, to: cell });
    else if (me && view.turn === me.id) {
      cancel();
      toast(t`First pick one of your pieces.`);
    } else cancel();
  };
  const sendTyped = (): void => {
    const move = parseMove(typed);
    if (move) void send(move);
    else toast(t`Type where from and where to, as in a0c2.`);
  };

  const aimed = targetAt(plan, parseMove(typed)?.to ?? pointed);
  const isProposed = aimed !== undefined && pickedId !== undefined && typed !== '';
  return { plan, aimed, isProposed, typed, aim, choose, type, sendTyped, cancel };
}

function orderTo({ piece }: Plan, to: Cell): string {
  return formatCell(piece) + formatCell(to);
}
