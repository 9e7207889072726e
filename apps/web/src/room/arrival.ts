import { rememberRoom } from '../app/identity.ts';
import { goTo } from '../app/route.ts';
import type { Session } from './session.ts';

let quickStart: { key: string; bots: number } | undefined;

/** Goes in without asking for a name again. With a number of bots, the match starts on arrival. */
export function enterRoom(key: string, startWithBots?: number): void {
  quickStart = startWithBots === undefined ? undefined : { key, bots: startWithBots };
  rememberRoom(key);
  goTo({ key });
}

/** Starts the match that `enterRoom` was asked for, if any, once. */
export async function finishArrival(key: string, session: Session): Promise<void> {
  if (quickStart?.key !== key) return;
  const { bots } = quickStart;
  quickStart = undefined;
  for (let bot = 0; bot < bots; bot++) await session.send({ type: 'addBot', level: bot === 1 ? 'normal' : 'easy' });
  await session.send({ type: 'start' });
}
