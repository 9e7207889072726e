import { createHash } from 'node:crypto';
import { type Refused, refuse } from '@oscurilandia/core';
import { check, type JoinRequest, NewerFormatError } from '@oscurilandia/core/room';
import { type ConnectRefusal, handshakeSchema, isWatchKey, MAX_SPECTATORS } from '@oscurilandia/protocol';
import { type Limits, MAX_TABS_PER_SEAT } from '../limits.ts';
import type { LiveRoom } from '../live/live-room.ts';
import type { LiveRooms } from '../live/live-rooms.ts';
import type { Node } from '../live/node.ts';
import type { Visitor } from '../live/visitor.ts';
import { DamagedRoomError } from '../store/store.ts';
import { isRude } from './rude-names.ts';
import { type GameSocket, SocketVisitor } from './socket-visitor.ts';

export interface Admitted {
  ok: true;
  room: LiveRoom;
  visitor: SocketVisitor;
}

type Asked = Pick<JoinRequest, 'name' | 'realName' | 'program' | 'claim' | 'seat'>;

/** Decides on each handshake: a seat, a place to watch from, or the reason why not. */
export class Admission {
  readonly #node: Node;
  readonly #rooms: LiveRooms;
  readonly #limits: Limits;

  constructor(node: Node, rooms: LiveRooms, limits: Limits) {
    this.#node = node;
    this.#rooms = rooms;
    this.#limits = limits;
  }

  /** Whoever is let in must later `part` from the room. */
  async decide(socket: GameSocket): Promise<Admitted | Refused<ConnectRefusal>> {
    const handshake = check(handshakeSchema, socket.handshake.auth, 'bad-handshake');
    // socket.io would keep the token for the life of the connection.
    socket.handshake.auth = {};
    if (!handshake.ok) return handshake;
    const { room: key, token, watch, ...asked } = handshake.value;
    const entrance = isWatchKey(key) ? 'watch-key' : watch ? 'code' : 'seat';
    if (entrance === 'seat' && !token) return refuse('bad-handshake', { reason: 'token: Expected a UUID' });
    const tokenHash = entrance === 'seat' && token ? hashOf(token) : null;
    const visitor = new SocketVisitor(socket, entrance, tokenHash, this.#node.clock);
    if (entrance !== 'seat' && token) visitor.screen = { tokenHash: hashOf(token), isOn: false };

    let room: LiveRoom | undefined;
    let refusal: ConnectRefusal | undefined;
    try {
      const code = await this.#node.store.find(key);
      room = code === undefined ? undefined : this.#rooms.enter(code, visitor);
      refusal = room && (await room.opening) ? await this.#letIn(room, visitor, asked) : this.#miss(socket);
    } catch (err) {
      this.#node.logger.warn({ room: room?.log.code, err }, 'Could not open a room');
      refusal = err instanceof NewerFormatError ? 'newer-format' : 'unavailable';
      if (err instanceof DamagedRoomError) refusal = 'room-damaged';
    }
    if (room && !refusal) return { ok: true, room, visitor };
    room?.part(visitor);
    return refuse(refusal ?? 'room-not-found');
  }

  #miss({ data }: GameSocket): ConnectRefusal {
    this.#limits.countWrongKey(data);
    return this.#limits.isGuessing(data) ? 'rate-limited' : 'room-not-found';
  }

  async #letIn(room: LiveRoom, visitor: SocketVisitor, asked: Asked): Promise<ConnectRefusal | undefined> {
    const { tokenHash } = visitor;
    const { log } = room;
    // Someone with a seat is not guessing, whatever others at their address are doing.
    const isKnown = tokenHash !== null && log.room.seatOf(tokenHash) !== undefined;
    if ((!isKnown || asked.claim !== undefined) && this.#limits.isGuessing(visitor.socket.data)) return 'rate-limited';
    if (!log.isCurrent) return 'unavailable';

    const alike = [...room.visitors].filter((other) => other.tokenHash === tokenHash);
    if (tokenHash === null) {
      const elsewhere = [...log.room.spectators].filter(([node]) => node !== this.#node.id);
      const watching = elsewhere.reduce((sum, [, count]) => sum + count, alike.indexOf(visitor));
      return watching >= MAX_SPECTATORS ? 'too-many-spectators' : undefined;
    }
    if (alike.indexOf(visitor) >= MAX_TABS_PER_SEAT && !cutSilentLine(alike)) return 'too-many-tabs';

    // Asking first keeps hopeless requests out of the log. The log still has the last word.
    const name = isKnown || asked.claim !== undefined ? '' : asked.name;
    const request = { ...asked, tokenHash, name, ...(isRude(name) && { isRude: true }) };
    const refusal = log.room.refusalOf(request, log.partition.now());
    if (refusal === 'bad-claim') this.#limits.countWrongKey(visitor.socket.data);
    if (refusal) return refusal;
    const answer = await log.submit({ type: 'arrive', node: this.#node.id, ...request });
    // The arrival may be stored all the same. Only a fresh copy would show it, and so mark the seat as away.
    if (!answer.ok && answer.error === 'unavailable' && log.isCurrent) log.lose();
    if (!answer.ok) return answer.error as ConnectRefusal;
    visitor.seat = log.room.seatOf(tokenHash) ?? null;
    return undefined;
  }
}

/** A bad network leaves dead lines faster than they time out, and those must not keep their owner out. */
function cutSilentLine(tabs: Visitor[]): boolean {
  const silent = tabs.find((tab): tab is SocketVisitor => tab instanceof SocketVisitor && tab.roundTrip.isSilent);
  silent?.socket.data.wire.cut();
  return silent !== undefined;
}

/** The store never holds a token, so a copy of it cannot be used to take a seat. */
function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}
