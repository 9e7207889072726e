import type { KarelView } from '@oscurilandia/core/games/karel';
import { useEffect } from 'preact/hooks';
import { remembered } from '../../browser/remembered.ts';

/** For each stage that was cleared in this browser, the statements in its shortest program. */
export const shortest = remembered<Partial<Record<number, number>>>('karel-course', {});

/** Notes a cleared stage once the match is over, which is when the server gives the program's length. */
export function useCourse({ stage, seat, racers }: KarelView): void {
  const own = racers.find(({ player }) => player === seat);
  const length = own?.wonAt === null ? undefined : own?.program?.length;
  useEffect(() => {
    if (stage === null || length === undefined) return;
    shortest.value = { ...shortest.peek(), [stage]: Math.min(length, shortest.peek()[stage] ?? length) };
  }, [stage, length]);
}
