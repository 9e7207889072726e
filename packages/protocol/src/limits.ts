/** A larger message closes the connection, so a client checks before it sends. */
export const MAX_MESSAGE_BYTES = 64 * 1024;
export const MAX_COMMAND_ID_LENGTH = 64;
export const MAX_SPECTATORS = 500;
export { MAX_LAG_REFUND_MS } from '@oscurilandia/core/room';
