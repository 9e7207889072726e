export { check } from './check.ts';
export { isRoomCommandType, type RoomCommandInput, roomCommandSchema } from './commands.ts';
export { Effects } from './effects.ts';
export * from './entry.ts';
export { rebuild } from './rebuild.ts';
export { Room } from './room.ts';
export { viewOfRoom } from './room-view.ts';
export { recallAnswer, type Seat } from './seat.ts';
export * from './vocabulary.ts';
