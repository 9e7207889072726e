import type { Ms } from '@oscurilandia/core';
import { useEffect, useState } from 'preact/hooks';
import { playsMusic, useMusic } from '../../sound/music.ts';
import type { Piece } from '../../sound/score.ts';
import { playSound } from '../../sound/sounds.ts';

/** How long each moment lasts, by the number of steps that are still hidden in it. */
const MOMENT_MS: Ms[] = [2400, 1800, 1300, 900];
/** How long the fanfare rings on after the reveal. */
const FANFARE_MS: Ms = 5000;

interface Reveal {
  /** How many of the podium's steps, from the first, are not known yet. */
  hidden: number;
  isOver: boolean;
  skip(): void;
}

/** Third place, second, a drum roll, the winner, and a moment to cheer. Only a match that has just ended gets it. */
export function useReveal(steps: number, isFresh: boolean): Reveal {
  const [hidden, setHidden] = useState(isFresh && steps > 1 ? steps : -1);
  const [isCheering, setCheering] = useState(isFresh && steps > 0);
  const isKnown = hidden <= 0;
  useEffect(() => {
    if (hidden < 0) return undefined;
    if (hidden > 0 && hidden < steps) playSound('turn');
    const timer = setTimeout(() => setHidden(hidden - 1), MOMENT_MS[hidden]);
    return () => clearTimeout(timer);
  }, [hidden]);
  useEffect(() => {
    if (!isKnown || !isCheering) return undefined;
    if (!playsMusic.peek()) playSound('fanfare');
    const timer = setTimeout(() => setCheering(false), (MOMENT_MS[0] ?? 0) + FANFARE_MS);
    return () => clearTimeout(timer);
  }, [isKnown]);
  const suspense: Piece | undefined = hidden === 1 ? 'drumroll' : undefined;
  useMusic(isKnown ? (isCheering ? 'fanfare' : 'lobby') : suspense);
  return { hidden: Math.max(0, hidden), isOver: hidden < 0, skip: () => setHidden(-1) };
}
