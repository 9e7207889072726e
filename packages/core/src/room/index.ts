export { BotScheduler, scriptFor } from '../bot-scheduler.ts';
export * from '../flight.ts';
export { amended } from './amendments.ts';
export { recallAnswer } from './answer-memory.ts';
export { check } from './check.ts';
export {
  houseRulesSchema,
  isRoomCommandType,
  type RoomCommand,
  type RoomCommandInput,
  roomCommandSchema,
} from './commands.ts';
export { Effects, type MatchStep } from './effects.ts';
// Names that earlier releases exported.
export type { JoinRequest as Knock, WriterNotes as Stamp } from './entry.ts';
export * from './entry.ts';
export { upgradeResult } from './formats/upgrade.ts';
export { MatchRunner } from './match-runner.ts';
export { cleanName } from './names.ts';
export { isSetUpFor } from './night.ts';
export { type RealNames, realNamesIn, withRealNames } from './real-names.ts';
export { type Rebuilt, rebuild } from './rebuild.ts';
export { awardsOf, completeResult, isWinFor, personOf, rankTeams, resultOf, shownPlacings } from './result.ts';
export { Room } from './room.ts';
export { viewOfRoom } from './room-view.ts';
export type { Seat } from './seat.ts';
export {
  FIRST_NAME_LANGUAGES,
  isSuggestedName,
  NAME_LANGUAGES,
  NAME_PARTS,
  suggestedNameIn,
  suggestedNames,
} from './suggested-names.ts';
export { addUp, championsOf, type NightTotals, seasonOf, tonightOf } from './totals.ts';
export type { RankedPlayer as Entrant } from './vocabulary.ts';
export * from './vocabulary.ts';
