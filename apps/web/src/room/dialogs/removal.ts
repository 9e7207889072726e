import type { PlayerView } from '@oscurilandia/core/room';
import type { State } from '@oscurilandia/protocol';

/** By the host. The room keeps an absent teacher's seat, since the pupils' real names go with it. */
export function canBeRemoved({ id, connected }: PlayerView, { teacher }: State): boolean {
  return connected || id !== teacher;
}
