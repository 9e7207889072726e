import type { PlayerId, Teaching } from '../game.ts';
import type { Effects } from './effects.ts';
import { realNamesIn } from './real-names.ts';
import type { Seating } from './seating.ts';
import type { PlayerView } from './vocabulary.ts';

/** What a taught match leaves behind. It belongs to the teacher's seat, and not to the role of host. */
export interface Sheet {
  teacher: PlayerId;
  game: string;
  body: object;
}

export interface NamedSheet extends Sheet {
  /** With those who have left, whom the room's view no longer names. */
  people: Pick<PlayerView, 'id' | 'name' | 'realName'>[];
}

export function withPeople(sheet: Sheet, seating: Seating): NamedSheet {
  const isReader = realNamesIn(seating).reader === sheet.teacher;
  const people = seating.state.seats.map(({ id, name, realName }) => ({
    id,
    name,
    ...(isReader && realName && { realName }),
  }));
  return { ...sheet, people };
}

/**
 * Keeps a match's teacher and the room's host the same person, after an entry that may have parted them. Whoever gets
 * the role only because the teacher has left is not told what a teacher is, and gives it back when they return.
 */
export function followHost(teaching: Teaching, seating: Seating, hostBefore: PlayerId | null, effects: Effects): void {
  const { host } = seating.state;
  if (teaching.teacher === host) return;
  const teacher = teaching.teacher === null ? undefined : seating.byId(teaching.teacher);
  // A seat loses its token when its owner takes over another.
  const wasHandedOn = teacher?.id === hostBefore && (teacher.status === 'seated' || teacher.tokenHash === null);
  if (teaching.teacher === null || wasHandedOn) {
    teaching.teacher = host;
    effects.redraw([]);
  } else if (teacher?.status === 'seated') seating.makeHost(teacher);
}
