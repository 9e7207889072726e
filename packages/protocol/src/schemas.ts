import { houseRulesSchema } from '@oscurilandia/core/room';
import * as v from 'valibot';
import { MAX_COMMAND_ID_LENGTH } from './limits.ts';
import { readRoomKey } from './room-key.ts';

const MAX_LINK_LENGTH = 2000;
const MAX_CLAIM_LENGTH = 64;

export const handshakeSchema = v.object({
  room: v.pipe(v.string(), v.maxLength(MAX_LINK_LENGTH), v.transform(readRoomKey)),
  /** The message is its own so that a token is never echoed. */
  token: v.nullish(v.pipe(v.string(), v.trim(), v.toLowerCase(), v.uuid('Expected a UUID'))),
  name: v.fallback(v.string(), ''),
  realName: v.pipe(
    v.nullish(v.pipe(v.string('Expected text'), v.trim()), ''),
    v.transform((name) => name || undefined),
  ),
  program: v.fallback(v.optional(v.literal(true)), undefined),
  watch: v.nullish(v.boolean(), false),
  claim: v.pipe(
    v.nullish(v.pipe(v.string('Expected text'), v.trim(), v.toLowerCase()), ''),
    // One of any length is simply wrong, and none is echoed.
    v.transform((claim) => claim.slice(0, MAX_CLAIM_LENGTH) || undefined),
  ),
  seat: v.fallback(v.optional(v.pipe(v.string(), v.maxLength(16))), undefined),
});

export type Handshake = v.InferInput<typeof handshakeSchema>;

export const envelopeSchema = v.object({
  id: v.pipe(v.string(), v.minLength(1), v.maxLength(MAX_COMMAND_ID_LENGTH)),
  type: v.string(),
});

export const dealSchema = v.object({ deal: v.pipe(v.number(), v.safeInteger()) });

/** Valibot takes a list for an object. */
const notAList = v.custom((input) => !Array.isArray(input), 'Expected an object');

export const newRoomSchema = v.pipe(
  notAList,
  v.object({
    game: v.nullish(v.string()),
    options: v.nullish(v.pipe(notAList, v.record(v.string(), v.unknown())), {}),
    house: v.nullish(houseRulesSchema, {}),
  }),
);
