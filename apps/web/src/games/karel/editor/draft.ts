import { Random } from '@oscurilandia/core';
import { type KarelView, printMap } from '@oscurilandia/core/games/karel';
import type { Signal } from '@preact/signals';
import { remembered } from '../../../browser/remembered.ts';

/** Each stage and each custom map has its own. A map's starts from the one that all of them once shared. */
export function draftFor({ stage, start }: KarelView): Signal<string> {
  if (stage !== null) return remembered(`karel-draft-${stage}`, '');
  const fingerprint = new Random(printMap(start)).between(0, 2 ** 30);
  return remembered(`karel-draft-map-${fingerprint}`, remembered('karel-draft-custom', '').peek());
}
