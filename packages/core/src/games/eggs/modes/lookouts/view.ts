import type { Ms, PlayerId } from '../../../../game.ts';
import type { Cell } from '../../../../grid/cell.ts';
import { type CluedView, withClues } from '../../clues.ts';
import type { Fleet } from '../../fleet.ts';
import type { Clue, Landing, Marks, ModeTypes, Options, Throw } from '../../types.ts';
import { marksAfter, talliesAfter } from '../../view.ts';
import type { Level } from './waves.ts';

export interface LookoutsTypes extends ModeTypes {
  options: Options & { level: Level; pointing: boolean };
  command: Throw | Point;
  plaza: LookoutsView;
  event: Landing<EggNews> | Pointed;
  kept: Voyage;
}

export interface Point extends Cell {
  type: 'point';
  /** Whose yard is meant, so that a tap on one that has just been cleared does not land on the next. */
  player?: PlayerId;
}

/** `clue` is for the yard's lookouts alone. */
export interface EggNews {
  at: Ms;
  endsAt?: Ms;
  clue?: number;
}

/** A cell of this player's yard has been pointed at. */
export interface Pointed {
  player: PlayerId;
  pointed: Cell;
}

/** How far the room has come. */
export interface Voyage {
  cleared: number;
  /** What was on the clock as the last wave was cleared. */
  leftMs: Ms;
  hasRunOut: boolean;
  /** The last wave's: see `nextOrder`. */
  order: PlayerId[];
  /** The room's best at this level before this match: see `recordOf`. */
  best: number | null;
}

/** What anyone may see of a yard. */
export interface YardView extends Marks {
  player: PlayerId;
  fleet: Fleet;
  /** The first is the one who was meant for it. */
  lookouts: PlayerId[];
  /** When the wave opened, until an egg has landed here. */
  lastEggAt: Ms;
}

export interface WatchedYard extends YardView {
  clues: Clue[];
  canPoint: boolean;
  pointed: Cell | null;
}

/** Its marks are the viewer's own yard, which is bare for someone who has none. Its `clues` are always empty. */
export interface LookoutsView extends CluedView {
  wave: number;
  cleared: number;
  best: number | null;
  /** What the clock gained as this wave was dealt, and what it loses for a miss. */
  gainedMs: Ms;
  missMs: Ms;
  /** The clock has stood since then, because someone is alone. */
  heldAt: Ms | null;
  /** Who is here and has something left to find. */
  searching: PlayerId[];
  /** Of the viewer's own yard. */
  lookouts: PlayerId[];
  pointed: Cell | null;
  watching: WatchedYard | null;
  /** Everyone's, for a spectator alone. */
  yards: YardView[];
  /** The viewer, if they have a yard in this wave. */
  owner: PlayerId | null;
}

const PER_WAVE = 10_000;

/** One number that orders results: by waves cleared, and a win by the seconds that it had to spare. */
export function recordOf(cleared: number, spareSeconds: number): number {
  return cleared * PER_WAVE + spareSeconds;
}

export function readRecord(record: number): { cleared: number; spareSeconds: number } {
  return { cleared: Math.floor(record / PER_WAVE), spareSeconds: record % PER_WAVE };
}

export function afterYardNews(view: LookoutsView, event: LookoutsTypes['event']): Partial<LookoutsView> {
  const { watching } = view;
  if (!Array.isArray(event)) return { watching: watching && { ...watching, pointed: event.pointed } };
  const [player, row, column, , { at = 0, endsAt = view.endsAt, clue } = {}] = event;
  const egged = <Yard extends YardView>(yard: Yard): Yard => ({ ...yard, ...marksAfter(yard, event), lastEggAt: at });
  const clues: Clue[] = clue === undefined ? [] : [[row, column, clue]];
  return {
    endsAt,
    tallies: talliesAfter(view, event),
    yards: view.yards.map((yard) => (yard.player === player ? egged(yard) : yard)),
    ...(view.owner === player && { ...marksAfter(view, event), pointed: null }),
    ...(watching?.player === player && {
      watching: { ...egged(watching), clues: withClues(watching.clues, clues), pointed: null },
    }),
  };
}
