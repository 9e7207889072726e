import type { BotLevel, Ms, PlayerId } from '../game.ts';
import { distinctName } from './distinct-name.ts';
import type { NodeId } from './entry.ts';
import { cleanName } from './names.ts';
import { isPresent, isPresentPerson, newSeat, type Seat } from './seat.ts';
import { type HouseRules, isClass, MAX_SEATS, type TeamCount } from './vocabulary.ts';

const HOST_GRACE_MS: Ms = 60_000;
/** Even a host who chose to stay on cannot hold a room that others wait in for ever. */
const KEPT_HOST_GRACE_MS: Ms = 3_600_000;
const MAX_FORMER_SEATS = 100;
const BOT_NAMES = ['Yema', 'Clara', 'Tortilla', 'Merengue', 'Flan', 'Cáscara', 'Ponche', 'Natilla', 'Paila', 'Suflé'];

export interface SavedSeating {
  /** Longest-seated first. */
  seats: Seat[];
  seatsIssued: number;
  host: PlayerId | null;
  /** Whom real names are given to: a host who opened the room, was chosen, or made it a class, and never a mere heir. */
  teacher: PlayerId | null;
  /** An heir by `succession` gives the role back to the teacher. One by `default` was away, and gives it to the first who comes. */
  hostBy: 'choice' | 'succession' | 'default';
  /** Since when the people present have been without their host. */
  hostMissedSince: number | null;
  keepHost: boolean;
  locked: boolean;
  teams: TeamCount;
  house: HouseRules;
}

export function emptySeating(): SavedSeating {
  const house: HouseRules = { names: 'any', freezeNames: false, reactions: true, language: 'en' };
  return {
    seats: [],
    seatsIssued: 0,
    host: null,
    teacher: null,
    hostBy: 'choice',
    hostMissedSince: null,
    keepHost: false,
    locked: false,
    teams: 0,
    house,
  };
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

  /** A host who sits out takes nobody's place. */
  get isFull(): boolean {
    return this.seated.filter(({ id, sitsOut }) => !sitsOut || id !== this.state.host).length >= MAX_SEATS;
  }

  get hasPeople(): boolean {
    return this.state.seats.some(isPresentPerson);
  }

  get hasRealNames(): boolean {
    return this.state.seats.some(({ realName }) => realName !== undefined);
  }

  /** The teacher, while an heir stands in for them. */
  get awaitedTeacher(): PlayerId | null {
    const { teacher, host, house, hostBy } = this.state;
    return teacher !== host && hostBy !== 'choice' && (isClass(house) || this.hasRealNames) ? teacher : null;
  }

  byId(id: PlayerId): Seat | undefined {
    return this.state.seats.find((seat) => seat.id === id);
  }

  byToken(tokenHash: string): Seat | undefined {
    return this.state.seats.find((seat) => seat.tokenHash === tokenHash);
  }

  /** For someone who has not been refused. */
  admit(tokenHash: string, name: string): Seat {
    const seat = this.byToken(tokenHash) ?? this.#issue({ tokenHash, bot: null, name: cleanName(name) ?? name });
    if (seat.status !== 'seated') this.sit(seat);
    this.state.teacher ??= seat.id;
    if (seat.id === this.awaitedTeacher) {
      this.makeHost(seat, 'choice');
      this.state.keepHost = isClass(this.state.house);
    } else if (this.state.host === null || this.state.hostBy === 'default') {
      this.makeHost(seat, 'succession');
      Object.assign(this.state, { locked: false, keepHost: false });
    }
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
    const isTaken = (): boolean => others.some(({ look }) => look === seat.look);
    // Someone who comes back keeps their colour and their team.
    if (isTaken()) seat.look = 0;
    while (isTaken()) seat.look++;
    if (seat.team === null || seat.team >= this.state.teams) seat.team = this.#smallestTeam(others);
    seat.status = 'seated';
    this.rename(seat, seat.name);
  }

  unseat(seat: Seat, status: 'left' | 'removed'): void {
    seat.status = status;
    seat.nodes = [];
    seat.claim = undefined;
    if (this.state.host === seat.id) {
      const heir = this.state.seats.find(isPresentPerson);
      this.makeHost(heir ?? this.seated.find(({ bot }) => bot === null), heir ? 'succession' : 'default');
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

  makeHost(seat: Seat | undefined, by = this.state.hostBy): void {
    if (seat?.id !== this.state.host) {
      this.state.keepHost = false;
      // A link to someone else's seat is good only while its maker is the host.
      for (const other of this.state.seats) if (other.claim && other.claim.by !== other.id) other.claim = undefined;
    }
    // Nobody is there to open it again.
    if (by === 'default') this.state.locked = false;
    this.state.hostBy = by;
    this.state.host = seat?.id ?? null;
    this.state.hostMissedSince = null;
  }

  /** By the host's own choice. Names that were given to one teacher are never shown to another. */
  chooseHost(seat: Seat): void {
    const isTeachers = this.state.host === this.state.teacher;
    if (isTeachers && !this.hasRealNames) this.state.teacher = seat.id;
    this.makeHost(seat, isTeachers || this.state.hostBy === 'choice' ? 'choice' : 'succession');
  }

  /** Deals people out by their totals, there and back, so that teams are even in size and in strength. Those who will play go first. */
  formTeams(count: TeamCount, places: number, totalOf: (player: PlayerId) => number): void {
    this.state.teams = count;
    const lineup = this.lineup(places);
    const turnOf = (seat: Seat): number => (seat.sitsOut ? 2 : Number(!lineup.includes(seat)));
    const inTurn = this.seated.sort((a, b) => turnOf(a) - turnOf(b) || totalOf(b.id) - totalOf(a.id));
    for (const seat of this.state.seats) seat.team = null;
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
    const { hostMissedSince, keepHost } = this.state;
    return hostMissedSince === null ? undefined : hostMissedSince + (keepHost ? KEPT_HOST_GRACE_MS : HOST_GRACE_MS);
  }

  /** Time counts against a host only while someone is waiting, so an empty room or a restart costs nobody the role. */
  watchHost(at: number): void {
    const { host, hostMissedSince } = this.state;
    const isHere = this.state.seats.some((seat) => seat.id === host && isPresentPerson(seat));
    this.state.hostMissedSince = isHere || !this.hasPeople ? null : (hostMissedSince ?? at);
  }

  /** Only the heir's own node can tell that they are really there, and not left over from one that was killed. */
  passHostOn(node: NodeId | undefined): boolean {
    const heir = this.state.seats.find(isPresentPerson);
    if (node !== undefined && !heir?.nodes.includes(node)) return false;
    this.makeHost(heir, 'succession');
    return true;
  }

  #issue(identity: Pick<Seat, 'tokenHash' | 'bot' | 'name'>): Seat {
    const seat = newSeat(++this.state.seatsIssued, identity);
    this.state.seats.push(seat);
    return seat;
  }

  /** By those who will play, and then by everyone. */
  #smallestTeam(seats: Seat[]): number | null {
    const weightOf = (seat: Seat): number => (isPresent(seat) && !seat.sitsOut ? MAX_SEATS + 1 : 1);
    const sizes = Array.from({ length: this.state.teams }, (_, team) =>
      seats.reduce((size, seat) => size + (seat.team === team ? weightOf(seat) : 0), 0),
    );
    return sizes.length === 0 ? null : sizes.indexOf(Math.min(...sizes));
  }
}
