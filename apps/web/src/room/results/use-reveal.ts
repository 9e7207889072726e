import type { Ms } from '@oscurilandia/core';
import { useEffect, useState } from 'preact/hooks';
import { playsMusic, useMusic } from '../../sound/music.ts';
import type { Piece } from '../../sound/score.ts';
import { playSound } from '../../sound/sounds.ts';

type Moment = 'third' | 'second' | 'drumroll' | 'winner' | 'applause' | 'afterwards';

/** `shows` is the best rank that is known by then. */
const MOMENTS: { is: Moment; shows: number; ms: Ms; music?: Piece }[] = [
  { is: 'third', shows: 3, ms: 1600 },
  { is: 'second', shows: 2, ms: 1600 },
  { is: 'drumroll', shows: 2, ms: 1700, music: 'drumroll' },
  { is: 'winner', shows: 1, ms: 2400, music: 'fanfare' },
  { is: 'applause', shows: 1, ms: 5000, music: 'fanfare' },
];
const AFTERWARDS = { is: 'afterwards', shows: 1, ms: 0, music: 'lobby' } as const;

interface Reveal {
  moment: Moment;
  shows: number;
  isOver: boolean;
  skip(): void;
}

/** From third place to first. Only a match that has just ended gets it, and a lone step needs no suspense. */
export function useReveal(ranks: number[], isFresh: boolean): Reveal {
  const [moments, setMoments] = useState(() =>
    MOMENTS.filter(({ is, shows }) => {
      if (is === 'drumroll') return isFresh && ranks.length > 1;
      return isFresh && ranks.includes(shows) && (is !== 'winner' || ranks.length > 1);
    }),
  );
  const { is, shows, ms, music } = moments[0] ?? AFTERWARDS;
  useEffect(() => {
    if (is === 'afterwards') return undefined;
    if (!music) playSound('turn');
    const timer = setTimeout(() => setMoments(moments.slice(1)), ms);
    return () => clearTimeout(timer);
  }, [is]);
  useEffect(() => {
    if (music === 'fanfare' && !playsMusic.peek()) playSound('fanfare');
  }, [music]);
  useMusic(music);
  return {
    moment: is,
    shows,
    isOver: is === 'applause' || is === 'afterwards',
    skip: () => setMoments(moments.slice(-1)),
  };
}
