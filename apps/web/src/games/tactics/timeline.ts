import { type TacticsEvent, type Unit, unitsAfter } from '@oscurilandia/core/games/tactics';

/** The share of a beat after which its blow, heal or gift has landed. */
export const LANDS_AT = 0.5;
const STEP_MS = 85;
const BEAT_MS: Partial<Record<TacticsEvent['type'], number>> = {
  strike: 400,
  counter: 400,
  heal: 400,
  give: 350,
  fall: 320,
  out: 500,
};
/** With this much still to show, new beats go at double speed, so that the picture keeps up with a fast player. */
const BACKLOG_MS = 700;
/** How long numbers and sparks outlast their beat. */
export const AFTERGLOW_MS = 900;

export interface Beat {
  event: TacticsEvent;
  startsAt: number;
  duration: number;
  /** The field as the beat begins. */
  units: readonly Unit[];
}

/** Spreads events, which arrive together and already decided, over time. */
export class Timeline {
  #beats: Beat[] = [];

  /** `units` are those from before the events. At a `pace` of 0 they take no time. */
  add(events: readonly TacticsEvent[], units: readonly Unit[], time: number, pace: number): Beat[] {
    const last = this.#beats.at(-1);
    let startsAt = Math.max(time, last ? last.startsAt + last.duration : 0);
    let before = units;
    const haste = 1 + (startsAt - time) / BACKLOG_MS;
    const added: Beat[] = [];
    for (const event of events) {
      const length = event.type === 'move' ? STEP_MS * event.path.length : BEAT_MS[event.type];
      if (length === undefined) continue;
      const duration = (length * pace) / haste;
      added.push({ event, startsAt, duration, units: before });
      startsAt += duration;
      before = unitsAfter(before, event);
    }
    this.#beats = [...this.showing(time), ...added];
    return added;
  }

  clear(): void {
    this.#beats = [];
  }

  /** The beats that are to come, under way or still glowing. */
  showing(time: number): Beat[] {
    return this.#beats.filter(({ startsAt, duration }) => time < startsAt + duration + AFTERGLOW_MS);
  }

  current(time: number): Beat | undefined {
    return this.#beats.find(({ startsAt, duration }) => time < startsAt + duration);
  }
}
