import type { Refused } from '@oscurilandia/core';
import { playSound } from '../sound/sounds.ts';
import { toast } from '../ui/messages.tsx';
import type { GameUi } from './game-ui.ts';
import { wordRefusal } from './refusals.ts';

/** Tells the player why, in the game's words if it has some. */
export function explain(refused: Refused<string>, ui: GameUi | undefined): void {
  const words = ui?.wordRefusal(refused);
  if (words !== null) toast(words ?? wordRefusal(refused.error));
  playSound('refused');
}
