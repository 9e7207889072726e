import { type Moment, type Ms, type Played, type PlayerId, type Refused, refuse } from '../../../../game.ts';
import type { Cell } from '../../../../grid/cell.ts';
import { fleetOf } from '../../fleet.ts';
import { offGround, Plaza, type SavedPlaza } from '../../plaza.ts';
import type { Landing, PlazaRecording } from '../../types.ts';
import { pairUp } from './pairing.ts';
import type { EggNews, LookoutsTypes, LookoutsView, WatchedYard, YardView } from './view.ts';
import { costOfMiss, rulesOfWave } from './waves.ts';
import { type SavedYard, Yard } from './yard.ts';

/** How long the clock stands for someone who has been left alone, before the match is lost. */
const LONGEST_HOLD_MS: Ms = 60_000;

export interface SavedWave extends SavedPlaza {
  yards: SavedYard[];
  /** From each lookout to the owner of the yard that they are shown. */
  watching: Record<PlayerId, PlayerId>;
  gainedMs: Ms;
  heldAt: Ms | null;
}

/** Everyone's yard, under the room's one clock. `players` is in the order of the pairing. */
export class Wave extends Plaza<LookoutsTypes, SavedWave> {
  readonly #rules = rulesOfWave(this.round.number);
  readonly #missMs = costOfMiss(this.round.number, this.state.yards.length);
  readonly #yards = new Map(this.state.yards.map((saved) => [saved.player, new Yard(saved, this.#rules)]));

  override get cellsHeld(): number {
    return this.#yards.size * this.#rules.ground.join('').length;
  }

  play(player: PlayerId, move: LookoutsTypes['command'], { now }: Moment): Played<LookoutsTypes> {
    const cell = { row: move.row, column: move.column };
    const refusal = offGround(this.#rules.ground, cell) ?? this.refusalAt(now);
    return refusal ?? (move.type === 'throw' ? this.#throw(player, cell, now) : this.#point(player, cell, move.player));
  }

  view(viewer: PlayerId | null): LookoutsView {
    const { number, kept } = this.round;
    const own = viewer === null ? undefined : this.#yards.get(viewer);
    const bare = { board: [...this.#rules.ground], splats: [], wrecks: [], survivors: [], fleet: fleetOf([]) };
    const { board, splats, wrecks, survivors, fleet } = own ? this.#viewOf(own) : bare;
    return {
      ...this.outline(),
      ...{ board, splats, wrecks, survivors, fleet, clues: [] },
      wave: number,
      cleared: kept.cleared,
      best: kept.best,
      gainedMs: this.state.gainedMs,
      missMs: this.#missMs,
      heldAt: this.state.heldAt,
      searching: this.#searching,
      owner: own?.player ?? null,
      lookouts: own ? this.#lookoutsOf(own.player) : [],
      pointed: own?.pointed ?? null,
      watching: viewer === null ? null : this.#watchedBy(viewer),
      yards: viewer === null ? [...this.#yards.values()].map((yard) => this.#viewOf(yard)) : [],
    };
  }

  /** Without clues, since anyone may fetch a replay. */
  record(): PlazaRecording[] {
    return [...this.#yards.values()].map(({ player, tablero }) => ({ players: [player], ...tablero.save() }));
  }

  /** The yard of someone who is away holds nobody up, and is theirs again if they are back in time. */
  override review(now: Ms): void {
    const { heldAt } = this.state;
    const isAlone = this.#present.length < 2;
    this.state.watching = pairUp(
      this.#present.map((id) => {
        const yard = this.#yards.get(id);
        return {
          id,
          team: this.round.scoreboard.of(id).team,
          yard: !yard ? 'none' : yard.isClear ? 'clear' : 'searching',
        };
      }),
    );
    if (heldAt !== null && !isAlone) this.#moveClock(Math.max(0, now - heldAt));
    this.state.heldAt = isAlone ? (heldAt ?? Math.max(now, this.timing.opensAt)) : null;
    if (this.#searching.length === 0 && this.#clearYards > 0) this.#win(now);
  }

  override deadline(): Ms | undefined {
    return this.state.heldAt === null ? super.deadline() : this.state.heldAt + LONGEST_HOLD_MS;
  }

  override expire({ now }: Pick<Moment, 'now'>): void {
    this.round.kept.hasRunOut = true;
    this.close(now);
  }

  override save(): SavedWave {
    return { ...this.state, yards: [...this.#yards.values()].map((yard) => yard.save()) };
  }

  get #present(): PlayerId[] {
    return this.players.filter((player) => this.round.scoreboard.isPresent(player));
  }

  get #searching(): PlayerId[] {
    return this.#present.filter((player) => this.#yards.get(player)?.isClear === false);
  }

  get #clearYards(): number {
    return [...this.#yards.values()].filter(({ isClear }) => isClear).length;
  }

  /** The nearest before them first. */
  #lookoutsOf(owner: PlayerId): PlayerId[] {
    const at = this.players.indexOf(owner);
    const before = [...this.players.slice(at), ...this.players.slice(0, at)].reverse();
    return before.filter((player) => this.state.watching[player] === owner);
  }

  #yardShownTo(lookout: PlayerId): Yard | undefined {
    return this.#yards.get(this.state.watching[lookout] ?? '');
  }

  #viewOf(yard: Yard): YardView {
    return yard.view(this.isOpen ? 'hidden' : 'uncovered', this.#lookoutsOf(yard.player), this.timing.opensAt);
  }

  #watchedBy(lookout: PlayerId): WatchedYard | null {
    const yard = this.#yardShownTo(lookout);
    if (!yard) return null;
    return { ...this.#viewOf(yard), clues: yard.clues, canPoint: this.#canPoint(lookout, yard), pointed: yard.pointed };
  }

  /** A bot can neither shout nor hear. */
  #canPoint(lookout: PlayerId, { player }: Yard): boolean {
    const { options, scoreboard } = this.round;
    return options.pointing || [lookout, player].some((one) => scoreboard.of(one).isBot);
  }

  #point(lookout: PlayerId, cell: Cell, meant: PlayerId | undefined): Played<LookoutsTypes> {
    const yard = this.#yardShownTo(lookout);
    if (!yard || (meant ?? yard.player) !== yard.player) return refuse('not-watching');
    if (!this.#canPoint(lookout, yard)) return refuse('no-pointing');
    const refusal = refusalIn(yard, cell);
    if (refusal) return refusal;
    yard.pointed = cell;
    const { player } = yard;
    return { ok: true, notices: [{ event: { player, pointed: cell }, to: this.#lookoutsOf(player) }], redraw: player };
  }

  #throw(player: PlayerId, cell: Cell, now: Ms): Played<LookoutsTypes> {
    const yard = this.#yards.get(player);
    if (!yard) return refuse('not-yet');
    const refusal = refusalIn(yard, cell);
    if (refusal) return refusal;
    const lookouts = this.#lookoutsOf(player);
    const hit = yard.land(cell, now);
    this.round.scoreboard.land(player, hit);
    if (hit) this.#credit(yard, lookouts, now);
    else this.#charge(now);

    const told = (news: EggNews): Landing<EggNews> => [player, cell.row, cell.column, hit ?? null, news];
    const open = hit ? { at: now } : { at: now, endsAt: this.timing.endsAt as Ms };
    const notices = [
      { event: told(hit ? open : { ...open, clue: yard.tablero.clueAt(cell) }), to: lookouts },
      { event: told(open), to: [...this.players.filter((other) => !lookouts.includes(other)), null] },
    ];
    return { ok: true, answer: { points: hit?.points ?? 0 }, notices, ...(yard.isClear && { redraw: true }) };
  }

  #credit(yard: Yard, lookouts: PlayerId[], now: Ms): void {
    const { scoreboard } = this.round;
    for (const [place, lookout] of lookouts.entries()) scoreboard.note(lookout, place === 0 ? 'calls' : 'rescues');
    if (!yard.isClear) return;
    if (this.#clearYards === 1) scoreboard.note(yard.player, 'firsts');
    if (this.#searching.length === 0) scoreboard.note(yard.player, 'lasts');
    this.review(now);
  }

  #charge(now: Ms): void {
    this.#moveClock(-Math.min(this.#missMs, this.#leftAt(now)));
    if (this.#leftAt(now) === 0) this.expire({ now });
  }

  #win(now: Ms): void {
    Object.assign(this.round.kept, { cleared: this.round.number, leftMs: this.#leftAt(now) });
    this.close(now);
  }

  #leftAt(now: Ms): Ms {
    return Math.max(0, (this.timing.endsAt as Ms) - (this.state.heldAt ?? now));
  }

  #moveClock(by: Ms): void {
    this.state.timing = { ...this.timing, endsAt: (this.timing.endsAt as Ms) + by };
  }
}

/** A second tap on a cell costs the room nothing. */
function refusalIn(yard: Yard, cell: Cell): Refused<'yard-clear' | 'already-egged'> | undefined {
  if (yard.isClear) return refuse('yard-clear');
  return yard.tablero.firstEggAt(cell) && refuse('already-egged');
}
