import * as v from 'valibot';
import type { Schema } from '../../game.ts';
import { wholeNumber } from '../../schemas.ts';
import { describeMapMistake, parseMap, printMap } from './map.ts';
import { DEFAULT_STAGE, STAGES } from './stages.ts';
import type { World } from './world.ts';

export interface KarelOptions {
  stage: number;
  /** A custom map, played instead of the stage. */
  map: string | null;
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

export const optionsSchema: Schema<KarelOptions> = v.object({
  stage: v.optional(stageSchema, DEFAULT_STAGE),
  map: v.optional(v.nullable(mapSchema), null),
  clockSeconds: v.optional(wholeNumber(0, MAX_CLOCK_SECONDS), 0),
  liveBoards: v.optional(v.boolean(), false),
});

/** The world that everyone starts from. Throws on options that did not pass the schema. */
export function startingWorld({ stage, map }: { stage: number; map?: string | null }): World {
  const parsed = parseMap(map ?? STAGES[stage]?.map ?? '');
  if (!parsed.ok) throw new RangeError(describeMapMistake(parsed.mistake));
  return parsed.world;
}
