import { patchRoom, type State, type Update } from '@oscurilandia/protocol';

export type ViewPatcher = (view: unknown, event: unknown) => unknown;

/** The state after an update, or nothing if it cannot be followed and the client must `sync`. */
export function follow(state: State, [serial, events, changes = {}]: Update, patch?: ViewPatcher): State | undefined {
  if (serial !== state.serial + 1) return undefined;
  let { view } = state;
  if ('view' in changes) view = changes.view;
  else if (events.length > 0) {
    if (!patch || view === null) return undefined;
    view = events.reduce(patch, view);
  }
  return { ...patchRoom(state, changes), serial, view, now: changes.now ?? state.now };
}
