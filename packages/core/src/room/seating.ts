import type { BotLevel, Ms, PlayerId } from '../game.ts';
import { cleanName, distinctName } from './names.ts';
import { isPresent, isPresentPerson, newSeat, type Seat } from './seat.ts';
import { type AdmissionRefusal, MAX_SEATS, type TeamCount } from './vocabulary.ts';

const HOST_GRACE_MS: Ms = 60_000;
const MAX_FORMER_SEATS = 100;
const BOT_NAMES = ['Yema', 'Clara', 'Tortilla', 'Merengue', 'Flan', 'Cáscara', 'Ponche', 'Natilla', 'Paila', 'Suflé'];

export interface SavedSeating {
  /** Longest-seated first. */
  seats: Seat[];
  seatsIssued: number;
  host: PlayerId | null;
  /** Since when the people present have been without their host. */
  hostMissedSince: number | null;
  keepHost: boolean;
  locked: boolean;
  teams: TeamCount;
}

export function emptySeating(): SavedSeating {
  return { seats: [], seatsIssued: 0, host: null, hostMissedSince: null, keepHost: false, locked: false, teams: 0 };
}

/** Who is in a room: seats, teams and the host. */
export class Seating {
  readonly state: SavedSeating;

  constructor(state: SavedSeating) {
    this.state = state;
  }

  get seated(): Seat[] {
    return this.state.seats.filter(({ status }) => status === 'seated');
  }

  get isFull(): boolean {
    return this.seated.length >= MAX_SEATS;
  }

  get hasPeople(): boolean {
    return this.state.seats.some(isPresentPerson);
  }

  byId(id: PlayerId): Seat | undefined {
    return this.state.seats.find((seat) => seat.id === id);
  }

  byToken(tokenHash: string): Seat | undefined {
    return this.state.seats.find((seat) => seat.tokenHash === tokenHash);
  }

  refusalOf(tokenHash: string, name: string): AdmissionRefusal | undefined {
    const known = this.byToken(tokenHash);
    if (known?.status === 'seated') return undefined;
    if (known?.status === 'removed') return 'removed';
    if (this.state.locked) return 'room-locked';
    if (this.isFull) return 'room-full';
    return known || cleanName(name) ? undefined : 'bad-name';
  }

  /** For someone whom `refusalOf` lets in. */
  admit(tokenHash: string, name: string): Seat {
    const seat = this.byToken(tokenHash) ?? this.#issue({ tokenHash, bot: null, name: cleanName(name) ?? name });
    if (seat.status !== 'seated') this.sit(seat);
    this.state.host ??= seat.id;
    return seat;
  }

  addBot(level: BotLevel): Seat {
    const taken = this.seated.map(({ name }) => name);
    const name = BOT_NAMES.find((candidate) => !taken.includes(candidate)) ?? 'Huevín';
    const seat = this.#issue({ tokenHash: null, bot: level, name });
    this.sit(seat);
    return seat;
  }

  sit(seat: Seat): void {
    const others = this.seated;
    seat.look = 0;
    while (others.some(({ look }) => look === seat.look)) seat.look++;
    seat.team = this.#smallestTeam(others);
    seat.status = 'seated';
    this.rename(seat, seat.name);
  }

  unseat(seat: Seat, status: 'left' | 'removed'): void {
    seat.status = status;
    seat.nodes = [];
    if (this.state.host === seat.id) {
      this.makeHost(this.state.seats.find(isPresentPerson) ?? this.seated.find(({ bot }) => bot === null));
    }
    // Counted apart, so that people who come and go cannot make the room forget whom the host removed.
    const alike = this.state.seats.filter((other) => other !== seat && other.status === status);
    const forgotten = seat.bot ? seat : alike.length >= MAX_FORMER_SEATS && alike[0];
    this.state.seats = this.state.seats.filter((other) => other !== forgotten);
  }

  rename(seat: Seat, name: string): void {
    const taken = this.seated.filter((other) => other !== seat).map((other) => other.name);
    seat.name = distinctName(name, taken);
  }

  makeHost(seat: Seat | undefined): void {
    this.state.host = seat?.id ?? null;
    this.state.hostMissedSince = null;
  }

  /** Deals people out by their totals, there and back, so that teams are even in size and in strength. */
  formTeams(count: TeamCount): void {
    this.state.teams = count;
    const inTurn = this.seated.sort((a, b) => Number(a.sitsOut) - Number(b.sitsOut) || b.total - a.total);
    inTurn.forEach((seat, index) => {
      const isOnTheWayBack = Math.floor(index / count) % 2 === 1;
      seat.team = count === 0 ? null : isOnTheWayBack ? count - 1 - (index % count) : index % count;
    });
  }

  pick(seat: Seat, plays: boolean): void {
    seat.sitsOut = !plays;
    seat.pickOrder = plays ? Math.max(...this.seated.map(({ pickOrder }) => pickOrder)) + 1 : 0;
  }

  /** Who would play a game of this many places, in seat order. People go before bots, unless picked otherwise. */
  lineup(places: number): Seat[] {
    const willing = this.seated.filter((seat) => isPresent(seat) && !seat.sitsOut);
    const chosen = [...willing]
      .sort((a, b) => b.pickOrder - a.pickOrder || Number(a.bot !== null) - Number(b.bot !== null))
      .slice(0, places);
    return willing.filter((seat) => chosen.includes(seat));
  }

  /** When the role passes on, unless the host is back by then. */
  get successionAt(): number | undefined {
    const { hostMissedSince } = this.state;
    return hostMissedSince === null ? undefined : hostMissedSince + HOST_GRACE_MS;
  }

  /** Time counts against a host only while someone is waiting, so an empty room or a restart costs nobody the role. */
  watchHost(at: number): void {
    const { host, keepHost, hostMissedSince } = this.state;
    const isHere = this.state.seats.some((seat) => seat.id === host && isPresentPerson(seat));
    this.state.hostMissedSince = isHere || keepHost || !this.hasPeople ? null : (hostMissedSince ?? at);
  }

  passHostOn(): void {
    this.makeHost(this.state.seats.find(isPresentPerson));
  }

  #issue(identity: Pick<Seat, 'tokenHash' | 'bot' | 'name'>): Seat {
    const seat = newSeat(++this.state.seatsIssued, identity);
    this.state.seats.push(seat);
    return seat;
  }

  #smallestTeam(seats: Seat[]): number | null {
    const sizes = Array.from(
      { length: this.state.teams },
      (_, team) => seats.filter((seat) => seat.team === team).length,
    );
    return sizes.length === 0 ? null : sizes.indexOf(Math.min(...sizes));
  }
}
