export { adviseOn } from './advice/advice.ts';
export type { Advice } from './advice/reading.ts';
export { wordAdvice } from './advice/sentences.ts';
export type { ShownProgram } from './attempt.ts';
export { worldsThrough } from './deeds.ts';
export type { KarelFacts, KarelReason } from './ending.ts';
export { karel } from './game.ts';
export { isHopeless } from './hopeless.ts';
export { withFunctions } from './language/functions.ts';
export type { OutputLine } from './language/interpreter.ts';
export { type BuiltInName, COMMAND_NAMES, TEST_NAMES } from './language/names.ts';
export { checkProgram, type RunRefusal, runProgram, type TraceStep } from './language/run.ts';
export type { KarelFunction, Mistake, Span } from './language/syntax.ts';
export {
  type LessonSheet,
  type Mark,
  markOf,
  type Progress,
  type Pupil,
  progressOf,
  type Slip,
  type Tally,
  tallyOf,
} from './lesson/marks.ts';
export { LIMITS } from './limits.ts';
export { describeMapMistake, type MapMistake, type ParsedMap, parseMap, placeInMap, printMap } from './map.ts';
export { dealStage, type LessonStage, labelOf, type StageLabel, startingWorld } from './options.ts';
export type { KarelReplay } from './replay.ts';
export { DEFAULT_STAGE, STAGES, type StageName } from './stages.ts';
export type { KarelCommand, KarelTypes } from './types.ts';
export { type KarelView, type LessonView, patch, type RacerView } from './view.ts';
export {
  boardWith,
  cellAhead,
  type Facing,
  isInTrap,
  LEFT_OF,
  resetWorld,
  rocksLeft,
  sizeOf,
  TILE,
  type Tile,
  tileAt,
  type World,
} from './world.ts';
