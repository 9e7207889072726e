import { goTo } from '../browser/route.ts';
import { rememberRoom } from './identity.ts';

let quickStart: { key: string; bots: number } | undefined;

/** Goes in without asking for a name again. With a number of bots, the match starts on arrival. */
export function enterRoom(key: string, startWithBots?: number): void {
  quickStart = startWithBots === undefined ? undefined : { key, bots: startWithBots };
  rememberRoom(key);
  goTo({ key });
}

/** The number of bots that `enterRoom` was given for this room. It answers once. */
export function takeQuickStart(key: string): number | undefined {
  if (quickStart?.key !== key) return undefined;
  const { bots } = quickStart;
  quickStart = undefined;
  return bots;
}
