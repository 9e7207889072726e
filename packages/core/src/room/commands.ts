import * as v from 'valibot';
import { BOT_LEVELS } from '../game.ts';
import { playerSchema as player, wholeNumber } from '../schemas.ts';
import { NAME_LANGUAGES } from './suggested-names.ts';
import { MAX_PLAYLIST_ITEMS, NAME_RULES, REACTIONS, TEAM_COUNTS } from './vocabulary.ts';

const MAX_SETTINGS_DEPTH = 8;

const part = wholeNumber(0, 31);
/** A game checks these once they are in the log, so here they only have to be fit to store. */
const settings = v.pipe(
  v.custom(
    (input) => !Array.isArray(input) && isJsonWithin(input, MAX_SETTINGS_DEPTH),
    `Expected a JSON object with at most ${MAX_SETTINGS_DEPTH} levels of nesting`,
  ),
  v.record(v.string(), v.unknown()),
);

/** socket.io also carries bytes, which would swell as text. */
function isJsonWithin(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  if (levels === 0 || ArrayBuffer.isView(value)) return false;
  return Object.values(value).every((inner) => isJsonWithin(inner, levels - 1));
}

const MAX_ITEM_CHARACTERS = 2000;

const playlistItem = v.object({
  game: v.string(),
  options: v.optional(
    v.pipe(
      settings,
      v.check((options) => JSON.stringify(options).length <= MAX_ITEM_CHARACTERS, 'These are too long for a playlist'),
    ),
    {},
  ),
  isPlayed: v.optional(v.boolean(), false),
});

export const houseRulesSchema = v.object({
  names: v.exactOptional(v.picklist(NAME_RULES)),
  freezeNames: v.exactOptional(v.boolean()),
  reactions: v.exactOptional(v.boolean()),
  language: v.exactOptional(v.picklist(NAME_LANGUAGES)),
  languages: v.exactOptional(v.pipe(v.array(v.picklist(NAME_LANGUAGES)), v.maxLength(NAME_LANGUAGES.length))),
});

const hostCommands = [
  v.object({ type: v.picklist(['start', 'end', 'next', 'pause', 'resume', 'lobby', 'newNight']) }),
  v.object({ type: v.literal('configure'), game: v.optional(v.string()), options: v.optional(settings, {}) }),
  v.object({ type: v.literal('addBot'), level: v.optional(v.picklist(BOT_LEVELS), 'normal') }),
  v.object({ type: v.literal('lock'), locked: v.boolean() }),
  v.object({ type: v.literal('keepHost'), keep: v.boolean() }),
  v.object({ type: v.picklist(['remove', 'readmit', 'makeHost']), player }),
  v.object({ type: v.literal('teams'), count: v.picklist(TEAM_COUNTS) }),
  v.object({ type: v.literal('prepare'), game: v.string(), options: settings }),
  v.object({ type: v.literal('botLevel'), player: v.optional(player), level: v.picklist(BOT_LEVELS) }),
  v.object({ type: v.literal('house'), ...houseRulesSchema.entries }),
  v.object({ type: v.literal('discard'), match: wholeNumber(1, Number.MAX_SAFE_INTEGER) }),
  v.object({ type: v.literal('playlist'), items: v.pipe(v.array(playlistItem), v.maxLength(MAX_PLAYLIST_ITEMS)) }),
] as const;

/** About the sender's own seat, unless the host names another `player`. */
const seatCommands = [
  v.object({ type: v.picklist(['rename', 'realName']), player: v.optional(player), name: v.string() }),
  v.object({ type: v.literal('pick'), player: v.optional(player), plays: v.boolean() }),
  v.object({ type: v.literal('setTeam'), player: v.optional(player), team: wholeNumber(0, 3) }),
  v.object({ type: v.literal('loadout'), loadout: settings }),
  v.object({ type: v.literal('react'), reaction: v.picklist(REACTIONS), at: v.optional(player) }),
  v.object({ type: v.literal('figure'), skin: part, hair: part, hairColour: part, hat: part }),
  v.object({ type: v.literal('vote'), item: v.nullable(wholeNumber(0, MAX_PLAYLIST_ITEMS - 1)) }),
  v.object({ type: v.literal('handover'), player: v.optional(player) }),
  v.object({ type: v.literal('leave') }),
] as const;

export const roomCommandSchema = v.variant('type', [...hostCommands, ...seatCommands]);

export type HostCommand = v.InferOutput<(typeof hostCommands)[number]>;
export type SeatCommand = v.InferOutput<(typeof seatCommands)[number]>;
export type RoomCommand = HostCommand | SeatCommand;
export type RoomCommandInput = v.InferInput<typeof roomCommandSchema>;

function typesOf(commands: typeof hostCommands | typeof seatCommands): Set<string> {
  return new Set(commands.flatMap(({ entries: { type } }) => ('options' in type ? type.options : [type.literal])));
}

const HOST_TYPES = typesOf(hostCommands);
const SEAT_TYPES = typesOf(seatCommands);

export function isRoomCommandType(type: string): boolean {
  return HOST_TYPES.has(type) || SEAT_TYPES.has(type);
}

export function isHostCommand(command: RoomCommand): command is HostCommand {
  return HOST_TYPES.has(command.type);
}
