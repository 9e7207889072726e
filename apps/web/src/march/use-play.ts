import { t } from '@lingui/core/macro';
import { cellAtIndex } from '@oscurilandia/core';
import { SHAPES } from '@oscurilandia/core/games/eggs';
import { batch } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { buzz } from '../sound/buzz.ts';
import { playSound } from '../sound/sounds.ts';
import { announce } from '../ui/messages.tsx';
import { keepMoves, movesIn } from './kept.ts';
import type { Plaza } from './plazas.ts';
import { type Moves, outcomeAt, type Position, positionOf } from './position.ts';

interface Play {
  moves: Moves;
  position: Position;
  throwAt(cell: number): void;
  setMark(cell: number, isMarked: boolean): void;
}

/** One try at a plaza, kept under `name` after each move. A move starts from what is kept: two can come before a render. */
export function usePlay(name: string, plaza: Plaza, onWin: (stars: number) => void): Play {
  const moves = movesIn(name);
  const positions = useMemo(() => new WeakMap<Moves, Position>(), []);
  const positionAfter = (some: Moves): Position => {
    const known = positions.get(some) ?? positionOf(plaza, some);
    positions.set(some, known);
    return known;
  };
  const isOpen = (cell: number): boolean => {
    const { end, known } = positionAfter(movesIn(name));
    return !end && known.isOpen[cell] === true;
  };
  return {
    moves,
    position: positionAfter(moves),
    throwAt(cell) {
      if (!isOpen(cell)) return;
      const next = { ...movesIn(name), eggs: [...movesIn(name).eggs, cell] };
      const after = positionAfter(next);
      batch(() => {
        keepMoves(name, next);
        if (after.end === 'won') onWin(after.stars);
      });
      // The board is drawn first.
      requestAnimationFrame(() => setTimeout(() => report(after, cell)));
    },
    setMark(cell, isMarked) {
      const others = movesIn(name).marks.filter((mark) => mark !== cell);
      if (!isOpen(cell) || isMarked === movesIn(name).marks.includes(cell)) return;
      keepMoves(name, { ...movesIn(name), marks: isMarked ? [...others, cell] : others });
      playSound('step', 0.6);
      announce(isMarked ? t`Marked as clear.` : t`Mark taken off.`);
    },
  };
}

function report({ tablero, known, end }: Position, cell: number): void {
  const carro = tablero.carroAt(cellAtIndex(tablero, cell));
  playSound(outcomeAt(tablero, cellAtIndex(tablero, cell)));
  if (carro) {
    const vehicle = SHAPES[carro.kind].name;
    buzz(end ? 'big' : 'hit');
    announce(tablero.isDisabled(carro) ? t`${vehicle} disabled.` : t`${vehicle} hit.`);
  } else {
    announce(t`Miss. ${{ hidden: known.clues.find(({ at }) => at === cell)?.hidden ?? 0 }} hidden around.`);
  }
  if (end) playSound(end === 'won' ? 'fanfare' : 'rotten');
}
