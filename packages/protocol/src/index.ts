export * from './limits.ts';
export type * from './messages.ts';
export * from './room-changes.ts';
export * from './room-key.ts';
export * from './schemas.ts';
