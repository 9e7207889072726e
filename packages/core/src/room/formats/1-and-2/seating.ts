import type { PlayerId } from '../../../game.ts';
import { cleanName, distinctName, isSuggested, SUGGESTED } from './names.ts';
import type { Answer, SavedSeating, Seat, Step } from './stored.ts';

const MAX_SEATS = 50;
const MAX_FORMER_SEATS = 100;
const REMEMBERED_ANSWERS = 64;
const SPAN_MS = 30_000;

const isPresentPerson = (seat: Seat): boolean => seat.status === 'seated' && seat.nodes.length > 0;
export const isPresent = (seat: Seat): boolean => seat.bot !== null || isPresentPerson(seat);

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

  get firstPresent(): Seat | undefined {
    return this.state.seats.find(isPresentPerson);
  }

  byId(id: PlayerId | undefined): Seat | undefined {
    return this.state.seats.find((seat) => seat.id === id);
  }

  byToken(tokenHash: string): Seat | undefined {
    return this.state.seats.find((seat) => seat.tokenHash === tokenHash);
  }

  issue(tokenHash: string | null, bot: Seat['bot'], name: string): Seat {
    const seat: Seat = {
      ...{ id: `p${++this.state.seatsIssued}`, tokenHash, bot, name: cleanName(name) ?? name, look: 0, team: null },
      ...{ status: 'left', nodes: [], total: 0, wins: 0, sitsOut: false, pickOrder: 0, loadouts: {}, reactedAt: 0 },
      ...{ answered: 0, answerIds: '\n', answers: [] },
    };
    this.state.seats.push(seat);
    return seat;
  }

  sit(seat: Seat, { isFormat1 }: Step): void {
    const others = this.seated;
    const isTaken = (): boolean => others.some(({ look }) => look === seat.look);
    if (isFormat1 || isTaken()) seat.look = 0;
    while (isTaken()) seat.look++;
    if (isFormat1 || seat.team === null || seat.team >= this.state.teams) {
      const weightOf = (other: Seat): number => (!isFormat1 && isPresent(other) && !other.sitsOut ? MAX_SEATS + 1 : 1);
      const sizes = Array.from({ length: this.state.teams }, (_, team) =>
        others.reduce((size, other) => size + (other.team === team ? weightOf(other) : 0), 0),
      );
      seat.team = sizes.length === 0 ? null : sizes.indexOf(Math.min(...sizes));
    }
    seat.status = 'seated';
    this.rename(seat, seat.name);
  }

  unseat(seat: Seat, status: 'left' | 'removed', step: Step): void {
    Object.assign(seat, { status, nodes: [], claim: undefined });
    if (this.state.host === seat.id) this.makeHost(this.firstPresent ?? this.seated.find(({ bot }) => !bot), step);
    const alike = this.state.seats.filter((other) => other !== seat && other.status === status);
    const forgotten = seat.bot ? seat : alike.length >= MAX_FORMER_SEATS && alike[0];
    this.state.seats = this.state.seats.filter((other) => other !== forgotten);
  }

  rename(seat: Seat, name: string): void {
    const taken = this.seated.filter((other) => other !== seat).map((other) => other.name);
    seat.name = distinctName(name, taken);
  }

  suggestNameIfDue(seat: Seat, { random }: Step): void {
    const { house, host } = this.state;
    if (house.names !== 'suggested' || seat.bot || seat.id === host || seat.isNameFixed) return;
    if (isSuggested(seat.name.replace(/ \d\d?$/, ''))) return;
    const taken = this.seated.map(({ name }) => name);
    seat.name = random.pick(SUGGESTED[house.language].filter((name) => !taken.includes(name)));
  }

  makeHost(seat: Seat | undefined, { isFormat1 }: Step): void {
    if (!isFormat1 && seat?.id !== this.state.host) this.state.keepHost = false;
    if (!isFormat1 && !seat) this.state.locked = false;
    this.state.host = seat?.id ?? null;
    this.state.hostMissedSince = null;
  }

  formTeams(count: SavedSeating['teams'], places: number, { isFormat1 }: Step): void {
    this.state.teams = count;
    const lineup = this.lineup(places);
    const turnOf = (seat: Seat): number => (seat.sitsOut ? 2 : Number(!isFormat1 && !lineup.includes(seat)));
    const inTurn = this.seated.sort((a, b) => turnOf(a) - turnOf(b) || b.total - a.total);
    for (const seat of this.state.seats) seat.team = null;
    inTurn.forEach((seat, index) => {
      const isOnTheWayBack = Math.floor(index / count) % 2 === 1;
      seat.team = count === 0 ? null : isOnTheWayBack ? count - 1 - (index % count) : index % count;
    });
  }

  lineup(places: number): Seat[] {
    const willing = this.seated.filter((seat) => isPresent(seat) && !seat.sitsOut);
    const chosen = [...willing]
      .sort((a, b) => b.pickOrder - a.pickOrder || Number(a.bot !== null) - Number(b.bot !== null))
      .slice(0, places);
    return willing.filter((seat) => chosen.includes(seat));
  }

  passHostOnIfDue(node: string | undefined, step: Step): void {
    const { hostMissedSince, keepHost } = this.state;
    if (hostMissedSince === null || step.at < hostMissedSince + (keepHost ? 3_600_000 : 60_000)) return;
    if (node === undefined || this.firstPresent?.nodes.includes(node)) this.makeHost(this.firstPresent, step);
  }

  watchHost({ at, isFormat1 }: Step): void {
    const { host, keepHost, hostMissedSince, seats } = this.state;
    const isHere = seats.some((seat) => seat.id === host && isPresentPerson(seat));
    const isMissed = !isHere && !(keepHost && isFormat1) && this.firstPresent;
    this.state.hostMissedSince = isMissed ? (hostMissedSince ?? at) : null;
  }
}

export function hasAnswered({ answerIds, spans = [] }: Seat, id: string): boolean {
  const key = JSON.stringify(id);
  return answerIds.includes(`\n${key}\n`) || spans.some(({ overflow }) => overflow?.[key]);
}

export function rememberAnswer(seat: Seat, id: string, answer: Answer, { at, isFormat1 }: Step): void {
  const latest = seat.spans?.[0];
  if (!isFormat1 && !seat.bot && (!latest || at >= latest.at + SPAN_MS)) {
    seat.spans = [{ at, after: seat.answered }, ...(latest ? [latest] : [])];
  }
  seat.answered++;
  seat.answerIds += `${JSON.stringify(id)}\n`;
  if (seat.answers.push(answer) <= REMEMBERED_ANSWERS) return;
  const end = seat.answerIds.indexOf('\n', 1);
  const oldest = Object.entries(seat.answers.shift() ?? {}).filter(([, value]) => typeof value !== 'object');
  const span = seat.spans?.find(({ after }) => seat.answered - REMEMBERED_ANSWERS > after);
  if (span) {
    span.overflow ??= {};
    span.overflow[seat.answerIds.slice(1, end)] = Object.fromEntries(oldest) as Answer;
  }
  seat.answerIds = seat.answerIds.slice(end);
}
