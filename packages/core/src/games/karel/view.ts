import type { Ms, PlayerId } from '../../game.ts';
import type { ShownProgram } from './attempt.ts';
import type { Deeds } from './deeds.ts';
import { withFunctions } from './language/functions.ts';
import type { KarelFunction } from './language/syntax.ts';
import type { Pupil, Tally } from './lesson/marks.ts';
import type { StageLabel } from './options.ts';
import type { World } from './world.ts';

/** At its top level, the viewer's own world. Someone who is not racing gets the stage as it starts. */
export interface KarelView extends World, StageLabel {
  /** The viewer, if they are racing. */
  seat: PlayerId | null;
  functions: readonly KarelFunction[];
  start: World;
  liveBoards: boolean;
  /** When the clock runs out, in match time. */
  endsAt: Ms | null;
  over: boolean;
  /** In the order they joined. A lesson has none. */
  racers: readonly RacerView[];
  lesson?: LessonView;
  /** For a lesson's teacher alone, who is not among them. */
  pupils?: readonly Pupil[];
}

export interface LessonView {
  /** A pupil is sent only the map that they are on. */
  stages: readonly (StageLabel & { start?: World })[];
  /** If the viewer is taking the lesson. */
  own: Pupil | null;
  /** For those who only watch. */
  tally: Tally | null;
}

/** What everyone may know of a player. */
export interface RacerView {
  player: PlayerId;
  /** The fewest since their last reset. It stays 0 after a win. */
  rocksLeft: number;
  wonAt: Ms | null;
  /** Only with live boards. */
  world: World | null;
  /** Only once the match is over. */
  program: ShownProgram | null;
}

/** A world, with only the rows of its board that changed, by number. */
export interface WorldChange extends Omit<World, 'board'> {
  rows: Record<number, string>;
}

export type KarelEvent =
  /** `deeds` lead to the change. They come only with live boards, and only if there are few enough to watch. */
  | { type: 'moved'; player: PlayerId; change: WorldChange; deeds?: Deeds }
  | { type: 'progressed'; player: PlayerId; rocksLeft: number; wonAt: Ms | null }
  | { type: 'defined'; functions: readonly KarelFunction[] }
  | { type: 'joined'; racer: RacerView }
  | { type: 'seated'; seat: PlayerId; world: World; functions: readonly KarelFunction[] }
  | { type: 'left'; player: PlayerId }
  | { type: 'marked'; pupil: Pupil }
  | { type: 'tallied'; tally: Tally };

export function changeBetween(before: World, { board, robot, bag, status }: World): WorldChange {
  const rows = Object.fromEntries([...board.entries()].filter(([row, tiles]) => tiles !== before.board[row]));
  return { rows, robot, bag, status };
}

export function patch(view: KarelView, event: KarelEvent): KarelView {
  switch (event.type) {
    case 'moved': {
      const moved = event.player === view.seat ? { ...view, ...changed(view, event.change) } : view;
      return withRacer(moved, event.player, ({ world }) => ({ world: world && changed(world, event.change) }));
    }
    case 'progressed':
      return withRacer(view, event.player, () => ({ rocksLeft: event.rocksLeft, wonAt: event.wonAt }));
    case 'defined':
      return { ...view, functions: withFunctions(view.functions, event.functions) };
    case 'joined':
      return { ...view, racers: [...racersBut(view, event.racer.player), event.racer] };
    case 'seated':
      return { ...view, ...event.world, seat: event.seat, functions: event.functions };
    case 'left': {
      const unseated = event.player === view.seat ? { ...view, ...view.start, seat: null, functions: [] } : view;
      return { ...unseated, racers: racersBut(view, event.player) };
    }
    case 'marked':
      return withPupil(view, event.pupil);
    case 'tallied':
      return view.lesson ? { ...view, lesson: { ...view.lesson, tally: event.tally } } : view;
  }
}

function withPupil(view: KarelView, pupil: Pupil): KarelView {
  const { lesson, pupils, seat } = view;
  if (lesson && pupil.player === seat) return { ...view, lesson: { ...lesson, own: pupil } };
  return pupils ? { ...view, pupils: pupils.map((other) => (other.player === pupil.player ? pupil : other)) } : view;
}

function changed({ board }: World, { rows, robot, bag, status }: WorldChange): World {
  return { board: board.map((tiles, row) => rows[row] ?? tiles), robot, bag, status };
}

function withRacer(view: KarelView, player: PlayerId, update: (racer: RacerView) => Partial<RacerView>): KarelView {
  const racers = view.racers.map((racer) => (racer.player === player ? { ...racer, ...update(racer) } : racer));
  return { ...view, racers };
}

function racersBut({ racers }: KarelView, player: PlayerId): RacerView[] {
  return racers.filter((racer) => racer.player !== player);
}
