export { Connection, type ConnectionOptions, type Status } from './connection.ts';
export type { OutboxRefusal } from './outbox.ts';
export type { ViewPatcher } from './replica.ts';
