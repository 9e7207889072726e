import type { Ms } from '@oscurilandia/core';
import type { Effects } from '@oscurilandia/core/room';
import type { State } from '@oscurilandia/protocol';
import type { Cancel } from '../clock.ts';
import { Audience } from './audience.ts';
import { contain, type Node } from './node.ts';
import type { RoomLog } from './room-log.ts';
import type { Broadcaster, Entrance, Visitor } from './visitor.ts';

/**
 * Writing to sockets is most of a server's work, and spectators have nothing to race for. So a lone projector is told
 * almost at once, and a crowd twice a second.
 */
function paceFor(spectators: number): Ms {
  return Math.min(500, 50 + 3 * spectators);
}

/** A room's audiences on this node, and when each is told: players at once, spectators at a slower pace. */
export class Gallery {
  readonly #log: RoomLog;
  readonly #node: Node;
  readonly #broadcaster: Broadcaster;
  readonly #audiences = new Map<Entrance, Audience>();
  #cancelTelling: Cancel | undefined;

  constructor(log: RoomLog, node: Node, broadcaster: Broadcaster) {
    this.#log = log;
    this.#node = node;
    this.#broadcaster = broadcaster;
  }

  add(visitor: Visitor): void {
    const { entrance } = visitor;
    const audience = this.#audiences.get(entrance) ?? new Audience(entrance, this.#log, this.#node, this.#broadcaster);
    this.#audiences.set(entrance, audience);
    audience.add(visitor);
  }

  remove(visitor: Visitor): void {
    const audience = this.#audiences.get(visitor.entrance);
    audience?.visitors.delete(visitor);
    if (audience?.visitors.size === 0) this.#audiences.delete(visitor.entrance);
  }

  stateFor({ entrance, seat }: Visitor): State | undefined {
    return this.#audiences.get(entrance)?.stateFor(seat);
  }

  hear(effects: Effects): void {
    for (const [entrance, audience] of this.#audiences) {
      audience.hear(effects);
      if (entrance === 'seat') audience.tell();
      else this.#cancelTelling ??= this.#node.clock.after(paceFor(this.#spectators), () => this.#tellSpectators());
    }
  }

  retell(): void {
    for (const audience of this.#audiences.values()) audience.retell();
  }

  close(): void {
    this.#cancelTelling?.();
  }

  get #spectators(): number {
    return [...this.#audiences].reduce(
      (sum, [entrance, { visitors }]) => sum + (entrance === 'seat' ? 0 : visitors.size),
      0,
    );
  }

  #tellSpectators(): void {
    this.#cancelTelling = undefined;
    contain(this.#node, this.#log.code, () => {
      for (const audience of this.#audiences.values()) audience.tell();
    });
  }
}
