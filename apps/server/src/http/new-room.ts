import { check, Room } from '@oscurilandia/core/room';
import { type CreatedRoom, newRoomSchema } from '@oscurilandia/protocol';
import type { RequestHandler } from 'express';
import { isFromOwnPage } from '../origin.ts';
import { freshRoomKeys } from '../randomness.ts';
import type { Services } from '../services.ts';
import type { Partition, RoomStore } from '../store/store.ts';
import { Refusal } from './refusal.ts';
import { type Site, siteUrl } from './site-url.ts';

/** `POST /api/rooms` */
export function newRoomRoute({ node, limits, metrics }: Services, settings: Site): RequestHandler {
  return async (request, response) => {
    if (!isFromOwnPage(request, settings.publicUrl)) {
      throw new Refusal(403, 'bad-request', 'Another site may not use this server. If it is yours, set PUBLIC_URL.');
    }
    if (!(await limits.allowsRoom(request))) {
      throw new Refusal(429, 'rate-limited', 'Too many rooms have been created from this address. Try again later.');
    }
    const site = siteUrl(request, settings);
    const wanted = check(newRoomSchema, request.body ?? {}, 'bad-request');
    const room = wanted.ok
      ? Room.open(node.catalog, wanted.value.game ?? undefined, wanted.value.options, wanted.value.house)
      : wanted;
    if (!(room instanceof Room)) throw new Refusal(400, room.error, (room.detail as { reason: string }).reason);

    const code = await storeUnderFreshKeys(node.store, JSON.stringify(room.save()), settings.maxRooms);
    metrics.countRoom();
    node.logger.info({ room: code, game: room.game.id }, 'Room created');
    response.status(201).json({ code, url: new URL(`r/${code}`, site).href } satisfies CreatedRoom);
  };
}

async function storeUnderFreshKeys(store: RoomStore, snapshot: string, maxRooms: number): Promise<string> {
  const failed = new Set<Partition>();
  for (;;) {
    const keys = freshRoomKeys();
    const partition = store.partitionOf(keys.code);
    if (failed.has(partition)) continue;
    const outcome = await store.create(keys, snapshot, maxRooms).catch((error) => {
      // Another code may fall in a partition that is up.
      if (failed.add(partition).size === store.partitions.length) throw error;
    });
    if (outcome === 'created') return keys.code;
    if (outcome === 'full') throw new Refusal(429, 'server-full', `This server holds its limit of ${maxRooms} rooms.`);
  }
}
