import * as v from 'valibot';
import type { Ms, Schema } from '../../game.ts';
import { wholeNumber } from '../../schemas.ts';
import { LIMITS } from './limits.ts';
import { describeMapMistake, parseMap, printMap } from './map.ts';
import { DEFAULT_STAGE, STAGES } from './stages.ts';
import type { World } from './world.ts';

/** A stage's number, a map, or a map with a name. */
export type LessonStage = number | string | { map: string; name: string };

export interface KarelOptions {
  stage: number;
  /** A custom map, played instead of the stage. */
  map: string | null;
  mapName?: string | undefined;
  /** With these, the match is a lesson. */
  stages?: LessonStage[] | undefined;
  /** 0: no clock. */
  clockSeconds: number;
  /** Whether everyone may see everyone's board. */
  liveBoards: boolean;
}

const MAX_CLOCK_SECONDS = 2 * 60 * 60;

const stageSchema = v.message(
  wholeNumber(0, STAGES.length - 1),
  ({ received }) => `There is no stage ${received}: the stages are the numbers 0 to ${STAGES.length - 1}`,
);

const mapSchema = v.pipe(
  v.string('The map must be text'),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    const parsed = parseMap(dataset.value);
    if (parsed.ok) return printMap(parsed.world);
    addIssue({ message: describeMapMistake(parsed.mistake) });
    return NEVER;
  }),
);

const nameSchema = v.pipe(v.string('The name must be text'), v.trim(), v.maxLength(LIMITS.mapNameLength));
const namedMapSchema = v.object({ map: mapSchema, name: nameSchema });

const stagesSchema = v.pipe(
  v.array(
    // Not a union, which would lose the place of a map's mistake.
    v.lazy((item) => (typeof item === 'string' ? mapSchema : typeof item === 'object' ? namedMapSchema : stageSchema)),
    'The stages must be a list of stage numbers or maps',
  ),
  v.nonEmpty('A lesson needs at least one stage'),
  v.maxLength(LIMITS.stages, `A lesson has at most ${LIMITS.stages} stages`),
);

export const optionsSchema: Schema<KarelOptions> = v.object({
  stage: v.optional(stageSchema, DEFAULT_STAGE),
  map: v.optional(v.nullable(mapSchema), null),
  mapName: v.optional(nameSchema),
  stages: v.optional(stagesSchema),
  clockSeconds: v.optional(wholeNumber(0, MAX_CLOCK_SECONDS), 0),
  liveBoards: v.optional(v.boolean(), false),
});

/** The world that everyone starts from. Throws on options that did not pass the schema. */
export function startingWorld({ stage, map }: { stage: number; map?: string | null }): World {
  const parsed = parseMap(map ?? STAGES[stage]?.map ?? '');
  if (!parsed.ok) throw new RangeError(describeMapMistake(parsed.mistake));
  return parsed.world;
}

/** What a stage is called: by its number, or else by its map's name if it has one. */
export interface StageLabel {
  /** `null` for a custom map. */
  stage: number | null;
  mapName?: string | undefined;
}

export interface DealtStage extends StageLabel {
  start: World;
}

export function labelOf({ stage, map, mapName }: Pick<KarelOptions, 'stage' | 'map' | 'mapName'>): StageLabel {
  return map === null ? { stage } : { stage: null, ...(mapName && { mapName }) };
}

export function dealStage(chosen: LessonStage): DealtStage {
  if (typeof chosen === 'number') return { stage: chosen, start: startingWorld({ stage: chosen }) };
  const { map, name } = typeof chosen === 'string' ? { map: chosen, name: '' } : chosen;
  const options = { stage: DEFAULT_STAGE, map, mapName: name };
  return { ...labelOf(options), start: startingWorld(options) };
}

export function endOfClock({ clockSeconds }: KarelOptions, now: Ms): Ms | null {
  return clockSeconds > 0 ? now + clockSeconds * 1000 : null;
}
