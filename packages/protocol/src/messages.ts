import type { Ms, PlayerId, Refused } from '@oscurilandia/core';
import type { AdmissionRefusal, Answer, PlayerView, Reacted, RoomRefusal, RoomView } from '@oscurilandia/core/room';

export interface State<View = unknown> extends RoomView {
  you: PlayerId | null;
  /** Null for someone who came by the watch key. */
  code: string | null;
  watchKey: string;
  /** The number of the last update that this includes. */
  serial: number;
  /** Match time as this is sent. It moves on while `clockRunning`. */
  now: Ms;
  view: View | null;
  /** What the room's last lesson left, for its teacher alone. */
  sheet?: { game: string; body: object; people: Pick<PlayerView, 'id' | 'name' | 'realName'>[] };
}

/** Serials rise by one. A client that sees a gap asks for `sync`. */
export type Update = [serial: number, events: unknown[], changes?: Changes];

export interface Changes {
  /** The fields that have a new value. `players` is here, whole, when a seat came or went, or lost a field. */
  room?: Partial<RoomView>;
  /** Then, the fields of each player that have a new value. */
  players?: (Partial<PlayerView> & { id: PlayerId })[];
  /** Takes the place of the view. Without it, the game's events lead to the new one. */
  view?: unknown;
  reactions?: Reacted[];
  now?: Ms;
}

/** After either of these, the same command may be sent again with the same id. */
export type TransientRefusal = 'rate-limited' | 'unavailable';
export type ConnectRefusal =
  | AdmissionRefusal
  | TransientRefusal
  | 'bad-handshake'
  | 'room-not-found'
  | 'too-many-spectators'
  | 'too-many-tabs'
  | 'room-damaged'
  | 'newer-format';
export type CommandRefusal = RoomRefusal | TransientRefusal;
export type Dismissal = 'left' | 'removed' | 'moved';

export interface ServerEvents {
  state(state: State): void;
  update(update: Update): void;
  probe(ack: () => void): void;
  /** The seat is gone, and the connection is about to close. */
  dismissed(reason: Dismissal): void;
}

export interface ClientEvents {
  sync(ack: (state: State | Refused<TransientRefusal>) => void): void;
  /** A sign of life: answered at once with match time, or null while the room cannot be read. */
  pulse(ack: (now: Ms | null) => void): void;
  command(command: object, ack: (answer: Answer) => void): void;
}

export interface CreatedRoom {
  code: string;
  url: string;
}

export type ProxyFault = 'host-not-passed' | 'address-not-passed' | 'proxy-not-trusted';

export interface SiteReport {
  publicUrl: string | null;
  /** Null without `--share`. */
  tunnel: 'opening' | 'open' | 'closed' | null;
  proxyFault: ProxyFault | null;
}

export interface HttpRefusal {
  error: CommandRefusal | ConnectRefusal | 'bad-request' | 'not-found' | 'server-full';
  message: string;
}
