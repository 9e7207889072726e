import { CLASSIC, MAX_SEED_LENGTH, PUZZLE_EGGS, replaySolo, WHOLE_PLAZA_POINTS } from '@oscurilandia/core/games/eggs';
import { cleanName } from '@oscurilandia/core/room';
import { base64urlnopad, utf8 } from '@scure/base';
import { deflate, Inflate } from 'pako';
import * as v from 'valibot';
import { type Day, dayAfter, daysBetween, isDay } from '../../shell/days.ts';
import type { Attempt } from '../../shell/diary.ts';
import { isMarchProgress, type MarchProgress } from '../../shell/march-progress.ts';
import { tallyOf } from '../attempts.ts';
import type { Rival } from '../rivals.ts';
import type { Luggage } from './luggage.ts';

/** Ten years of plazas take about a third of each. */
const LONGEST_LINK = 1_000_000;
const MOST_BYTES = 3_000_000;
const MOST_PLAZAS = 12_000;
/** A later format takes the next number, and this one stays readable. */
const FORMAT = 1;
/** A date is written as the days since the one before it, and the first as the days since this. */
const FIRST_DAY: Day = '2026-01-01';

const upTo = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const seed = v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_SEED_LENGTH));
const name = v.pipe(v.string(), v.transform(cleanName), v.string());
const eggs = v.nullable(v.array(upTo(CLASSIC.ground.length ** 2 - 1)));
const part = upTo(31);
/** Written column by column, where like stands beside like and packs small. */
const table = <Row extends v.GenericSchema>(row: Row) =>
  v.pipe(
    v.array(v.pipe(v.array(v.unknown()), v.maxLength(MOST_PLAZAS))),
    v.maxLength(16),
    v.transform((columns): unknown[] => transposed(columns)),
    v.array(row),
  );

const packed = v.object({
  name: v.nullable(name),
  figure: v.nullable(v.object({ skin: part, hair: part, hairColour: part, hat: part })),
  attempts: table(
    v.tuple([
      v.union([seed, v.pipe(v.number(), v.integer())]),
      v.boolean(),
      eggs,
      v.nullable(upTo(WHOLE_PLAZA_POINTS)),
      upTo(PUZZLE_EGGS),
      v.nullable(upTo(100)),
      upTo(CLASSIC.fleet.K),
      upTo(CLASSIC.fleet.C),
      upTo(CLASSIC.fleet.T),
    ]),
  ),
  rivals: table(v.tuple([name, seed, eggs, upTo(WHOLE_PLAZA_POINTS), upTo(100)])),
  march: v.custom<MarchProgress>(isMarchProgress),
  lessons: v.array(v.string()),
  course: v.record(v.pipe(v.string(), v.digits()), upTo(Number.MAX_SAFE_INTEGER)),
  drafts: v.record(v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/)), v.string()),
  maps: v.array(v.object({ id: v.string(), name: v.string(), text: v.string(), from: v.optional(v.string()) })),
});
type Packed = v.InferOutput<typeof packed>;

export type CarryFault = 'damaged' | 'too-long' | 'newer';

/** After the `#`, it reaches no server. The last digit keeps a chat app from taking a sign off the end. */
export function carryPath({ attempts, rivals, ...rest }: Luggage): string {
  let before = FIRST_DAY;
  const attemptRows = attempts.map(({ seed, isDaily, eggs, score }) => {
    const when = isDay(seed) ? daysBetween(before, seed) : seed;
    if (isDay(seed)) before = seed;
    const { K = [0], C = [0], T = [0] } = score?.vehicles ?? {};
    return [when, Boolean(isDaily), eggs, score?.points, score?.eggsLeft ?? 0, score?.accuracy, K[0], C[0], T[0]];
  });
  const rivalRows = rivals.map(({ name, seed, eggs, points, accuracy }) => [name, seed, eggs, points, accuracy]);
  const text = JSON.stringify({ ...rest, attempts: transposed(attemptRows), rivals: transposed(rivalRows) });
  return `carry#${FORMAT}.${base64urlnopad.encode(deflate(text, { level: 9 }))}.0`;
}

export function readCarryLink(hash: string): Luggage | CarryFault {
  if (hash.length > LONGEST_LINK) return 'too-long';
  // A mail breaks a long line, and the browser then escapes the breaks.
  const [, format, text = ''] = /^#(\d+)\.([\w-]+)/.exec(hash.replace(/%20|%0[AD]|\s/gi, '')) ?? [];
  if (Number(format) > FORMAT) return 'newer';
  try {
    const bytes = inflated(base64urlnopad.decode(text));
    return bytes ? unpacked(v.parse(packed, JSON.parse(utf8.encode(bytes)), { abortEarly: true })) : 'too-long';
  } catch {
    return 'damaged';
  }
}

/** Throws if its checksum is wrong. It gives nothing past the limit, and stops there. */
function inflated(bytes: Uint8Array): Uint8Array | undefined {
  const inflater = new Inflate();
  const keep = inflater.onData.bind(inflater);
  let length = 0;
  inflater.onData = (chunk) => {
    length += chunk.length;
    if (length > MOST_BYTES) throw new RangeError('Too long');
    keep(chunk);
  };
  try {
    inflater.push(bytes, true);
  } catch {
    return undefined;
  }
  if (inflater.err || !inflater.ended) throw new Error(inflater.msg);
  return inflater.result;
}

/** Wherever there are eggs, points come from replaying them. */
function unpacked({ attempts, rivals, ...rest }: Packed): Luggage {
  let before = FIRST_DAY;
  return {
    ...rest,
    attempts: attempts.map(([when, isDaily, eggs, points, eggsLeft, accuracy, K, C, T]): Attempt => {
      if (typeof when === 'number') before = dayAfter(before, when);
      const seed = typeof when === 'number' ? before : when;
      const solo = eggs && replaySolo(seed, eggs);
      const tally = solo ? solo.isFinished && solo : points !== null && { points, eggsLeft, disabled: { K, C, T } };
      const score = tally && { ...tallyOf(tally), ...(accuracy !== null && { accuracy }) };
      return { seed, isDaily, ...(solo && { eggs: eggs.slice(0, solo.thrown) }), ...(score && { score }) };
    }),
    rivals: rivals.map(([name, seed, eggs, points, accuracy]): Rival => {
      const solo = eggs && replaySolo(seed, eggs);
      return { name, seed, points, accuracy, ...(solo && { points: solo.points, eggs: eggs.slice(0, solo.thrown) }) };
    }),
  };
}

function transposed(rows: unknown[][]): unknown[][] {
  return (rows[0] ?? []).map((_, column) => rows.map((row) => row[column]));
}
