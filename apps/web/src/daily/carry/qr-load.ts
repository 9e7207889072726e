import { type Day, daysBetween } from '../../shell/days.ts';
import { carryPath } from './carry-link.ts';
import type { Luggage } from './luggage.ts';

/** A QR code holds 2,953 characters at most. Near that, a phone's screen is too small to show it to a camera. */
const QR_CAPACITY = 2300;

export type LeftOut = 'replays' | 'old-rivals' | 'karel';

/** As much as a QR code holds. What matters least is left out first, and a link still carries it. */
export function qrLoad(
  whole: Luggage,
  today: Day,
  linkOf: (path: string) => string,
): { link: string; leftOut: LeftOut[] } | undefined {
  const lighten: [LeftOut, (luggage: Luggage) => Partial<Luggage>][] = [
    [
      'replays',
      ({ attempts, rivals }) => ({
        attempts: attempts.map((attempt) => (attempt.score ? { ...attempt, eggs: undefined } : attempt)),
        rivals: rivals.map((rival) => ({ ...rival, eggs: undefined })),
      }),
    ],
    ['old-rivals', ({ rivals }) => ({ rivals: rivals.filter(({ seed }) => daysBetween(seed, today) < 7) })],
    ['karel', () => ({ drafts: {}, maps: [] })],
  ];
  const leftOut: LeftOut[] = [];
  let luggage = whole;
  let link = linkOf(carryPath(luggage));
  for (const [part, without] of lighten) {
    if (link.length <= QR_CAPACITY) break;
    luggage = { ...luggage, ...without(luggage) };
    const lighter = linkOf(carryPath(luggage));
    if (lighter !== link) leftOut.push(part);
    link = lighter;
  }
  return link.length <= QR_CAPACITY ? { link, leftOut } : undefined;
}
