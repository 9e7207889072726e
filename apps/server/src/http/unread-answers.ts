import type { Server } from 'node:http';
import type { Ms } from '@oscurilandia/core';
import type { Limits } from '../limits.ts';

/** Far longer than a poll waits. A WebSocket is not held to it. */
const SILENCE_MS: Ms = 125_000;

/**
 * Node keeps an answer, a poll's too, for as long as its client leaves it unread. So it counts against the client's
 * address until it is read, and a line on which nothing moves is closed.
 */
export function boundUnreadAnswers(http: Server, limits: Limits): void {
  const { unsentBytes } = limits.budgets;
  http.timeout = SILENCE_MS;
  http.prependListener('request', (request, response) => {
    response.once('prefinish', () => {
      const unread = response.writableLength;
      if (unread === 0 || request.socket.destroyed) return;
      const spender = limits.spenderOf(request);
      if (unsentBytes.take(spender, unread)) response.once('close', () => unsentBytes.spend(spender, -unread));
      else response.destroy();
    });
  });
}
