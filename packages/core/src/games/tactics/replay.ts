import type { Ms, PlayerId } from '../../game.ts';
import { type Figure, figureOf, type TacticsEvent } from './events.ts';
import type { Field } from './field.ts';
import { type Unit, type UnitId, withoutItem } from './unit.ts';

/** Past this many, the oldest are folded into the opening position, so a replay always ends as its match did. */
export const MAX_SCENES = 2000;

type WithIds<Event> = { [Key in keyof Event]: Event[Key] extends Figure ? UnitId : Event[Key] };

/** An event, with each unit cut down to its id. */
export type Scene = WithIds<TacticsEvent> & { at: Ms };

export interface Recording {
  /** Before the first of the `scenes`. */
  units: readonly Unit[];
  scenes: readonly Scene[];
}

export interface TacticsReplay extends Recording {
  field: Field;
  tacticians: readonly { id: PlayerId; team?: number }[];
}

export function recorded({ units, scenes }: Recording, event: TacticsEvent, at: Ms): Recording {
  if (event.type === 'clock') return { units, scenes };
  const ids = {
    ...('unit' in event && { unit: event.unit.id }),
    ...('target' in event && { target: event.target.id }),
  };
  const all = [...scenes, { ...event, ...ids, at } as Scene];
  const dropped = all.splice(0, all.length - MAX_SCENES);
  return { units: dropped.reduce((before, scene) => unitsAfter(before, eventIn(scene, before)), units), scenes: all };
}

/** The event that a scene stands for, given the units before it. */
export function eventIn(scene: Scene, units: readonly Unit[]): TacticsEvent {
  const figure = (id: UnitId): Figure => figureOf(units.find((unit) => unit.id === id) as Unit);
  return {
    ...scene,
    ...('unit' in scene && { unit: { ...figure(scene.unit), ...('path' in scene && scene.path.at(-1)) } }),
    ...('target' in scene && { target: figure(scene.target) }),
  } as TacticsEvent;
}

/** As much of an event's effect as shows on the field. It takes the event's word, and asks no rule. */
export function unitsAfter(units: readonly Unit[], event: TacticsEvent): readonly Unit[] {
  if (event.type === 'fall') return units.filter(({ id }) => id !== event.unit.id);
  if (event.type === 'out') return units.filter(({ owner }) => owner !== event.player);
  if (!('unit' in event)) return units;
  const actor = units.find(({ id }) => id === event.unit.id);
  const slot = 'item' in event && actor ? actor.items.map(({ kind }): string => kind).lastIndexOf(event.item) : -1;
  const item = actor?.items[slot];
  return units.map((unit) => {
    const isTarget = 'target' in event && unit.id === event.target.id;
    if (isTarget && 'hp' in event) return { ...unit, hp: event.hp };
    if (isTarget && item) return { ...unit, items: [...unit.items, item] };
    if (unit !== actor) return unit;
    if (event.type === 'equip') return { ...unit, equipped: item ? slot : null };
    return item ? withoutItem(unit, slot) : { ...unit, ...event.unit };
  });
}
