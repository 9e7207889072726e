import { type Cell, type Ms, sameCell } from '@oscurilandia/core';
import {
  areAllies,
  canStillAct,
  giveTargets,
  type TacticsCommand,
  type TacticsTypes,
  type Unit,
  type UnitId,
  unitAt,
} from '@oscurilandia/core/games/tactics';
import { useMemo, useRef, useState } from 'preact/hooks';
import { playSound } from '../../sound/sounds.ts';
import type { Table } from '../../table/game-ui.ts';
import { toast } from '../../ui/messages.tsx';
import { OrderQueue } from './order-queue.ts';
import { ordersFor, type Plan, plansOf } from './plans.ts';
import { wordRefusal } from './refusals.ts';

/** A tap that follows another this soon is the second half of a double tap, and confirms nothing. */
const DOUBLE_TAP_MS: Ms = 600;

/** What the player has begun and not yet confirmed. It lapses when the units change. */
interface Intent {
  units: string;
  plan?: Plan;
  giving?: number;
  enemyReceiver?: Unit;
}

/** The selected unit, and what its player is about to do with it. */
export interface Command {
  selected: Unit | undefined;
  isMyTurn: boolean;
  /** The selected unit is the player's own, on their turn. */
  canOrder: boolean;
  /** The player's units with something left to do. */
  ready: Unit[];
  plans: Plan[];
  /** The one whose forecast awaits a yes. */
  plan: Plan | undefined;
  /** The slot of the item that awaits a receiver. */
  giving: number | undefined;
  /** An enemy who was chosen to take it, which awaits a yes. */
  enemyReceiver: Unit | undefined;
  choose(cell: Cell): void;
  propose(plan: Plan): void;
  confirm(): void;
  /** Takes back one step: the plan or the gift, or else the selection. */
  cancel(): void;
  selectNext(): void;
  equip(slot: number | null): void;
  offer(slot: number): void;
  endTurn(): void;
}

export function useCommand({ view, me, play }: Table<TacticsTypes>): Command {
  const [selectedId, setSelectedId] = useState<UnitId>();
  const [intent, setIntent] = useState<Intent>();
  const queue = useMemo(() => new OrderQueue(play), []);
  const lastTap = useRef<{ cell: Cell; at: Ms } | undefined>(undefined);

  const selected = view.units.find(({ id }) => id === selectedId);
  const isMyTurn = view.turn === me?.id;
  const canOrder = isMyTurn && selected?.owner === me?.id;
  const units = useMemo(() => JSON.stringify([view.turnNumber, view.units]), [view]);
  const { plan, giving, enemyReceiver }: Partial<Intent> = canOrder && intent?.units === units ? intent : {};
  const plans = useMemo(() => (selected && canOrder ? plansOf(view, selected) : []), [units, selectedId, canOrder]);
  const ready = useMemo(
    () => (isMyTurn ? view.units.filter((unit) => unit.owner === me?.id && canStillAct(view, unit)) : []),
    [units, isMyTurn],
  );

  const select = (unit: Unit | undefined): void => {
    setIntent(undefined);
    setSelectedId(unit?.id);
    if (unit) playSound('tick', 0.3);
  };
  const send = (...commands: TacticsCommand[]): void => {
    setIntent(undefined);
    queue.add(...commands.map((command) => ({ ...command, turn: view.turnNumber })));
  };
  const propose = (next: Plan | undefined): void => setIntent(next && { units, plan: next });
  const isJustTapped = (): boolean => performance.now() - (lastTap.current?.at ?? -DOUBLE_TAP_MS) < DOUBLE_TAP_MS;
  const give = (giver: Unit, slot: number, target: Unit): void =>
    send({ type: 'give', unit: giver.id, slot, target: target.id });
  const confirm = (): void => {
    if (selected && plan) send(...ordersFor(selected, plan));
    // Its button appears where the receiver's was.
    if (selected && enemyReceiver && giving !== undefined && !isJustTapped()) give(selected, giving, enemyReceiver);
  };

  const choose = (cell: Cell): void => {
    const isDoubleTap = isJustTapped() && sameCell(lastTap.current?.cell ?? cell, cell);
    lastTap.current = { cell, at: performance.now() };
    const there = unitAt(view, cell);
    const onThem = plans.find(({ target }) => sameCell(target, cell));
    const fromThere = plans.find(
      ({ actor, target }) =>
        sameCell(actor, cell) && target.id === plan?.target.id && actor.equipped === plan.actor.equipped,
    );
    if (!selected) select(there);
    else if (giving !== undefined && there && there !== selected) {
      const isToEnemy = !areAllies(selected, there) && giveTargets(view, selected, giving).includes(there);
      if (isToEnemy) setIntent({ units, giving, enemyReceiver: there });
      else give(selected, giving, there);
    } else if (plan && sameCell(plan.target, cell)) {
      if (!isDoubleTap) confirm();
    } else if (fromThere ?? onThem) propose(fromThere ?? onThem);
    else if ((plan || giving !== undefined) && (!there || there === selected)) setIntent(undefined);
    else if (there) select(there === selected ? undefined : there);
    else if (selected.owner === me?.id && !selected.moved) send({ type: 'move', unit: selected.id, to: cell });
    else select(undefined);
  };

  return {
    selected,
    isMyTurn,
    canOrder,
    ready,
    plans,
    plan,
    giving,
    enemyReceiver,
    choose,
    propose,
    confirm,
    cancel: () => (plan || giving !== undefined ? setIntent(undefined) : select(undefined)),
    selectNext: () => select(ready.find(({ id }) => id > (selectedId ?? -1)) ?? ready[0]),
    equip: (slot) => void (selected && send({ type: 'equip', unit: selected.id, slot })),
    offer(slot) {
      if (selected && giveTargets(view, selected, slot).length > 0) setIntent({ units, giving: slot });
      else toast(wordRefusal('no-receiver'));
    },
    endTurn() {
      select(undefined);
      send({ type: 'endTurn' });
    },
  };
}
