import type { Ms, PlayerId } from '../../game.ts';
import type { Cell } from '../../grid/cell.ts';
import type { Fleet, Kind, PlazaSize } from './fleet.ts';
import type { Pass } from './limousine.ts';
import type { SavedTablero } from './tablero.ts';
import type { VehicleCard } from './vehicle.ts';

export interface EggsTypes {
  options: EggsOptions;
  loadout: object;
  command: Move;
  view: EggsView;
  event: Landing | Readiness;
  refusal: 'reloading' | 'bad-command' | 'no-eggs' | 'no-special' | 'shielded' | 'own-vehicle' | 'wrong-stage';
  saved: unknown;
}

export type ModeName = 'classic' | 'clues' | 'puzzle' | 'party' | 'hide';

export interface EggsOptions {
  mode: ModeName;
  rounds: number;
  /** 0 is no clock. */
  roundSeconds: number;
  reloadMs: Ms;
  flightMs: Ms;
  size: PlazaSize;
  /** Puzzle only. */
  seed?: string;
  /** Party only. */
  rottenEggs?: boolean;
}

export type Special = 'omelette' | 'spy' | 'rotten';

export interface Throw extends Cell {
  type: 'throw';
  egg?: Exclude<Special, 'rotten'> | undefined;
}

export interface Parking extends Cell {
  kind: Kind;
}

export type Move =
  Throw | { type: 'smear'; player: PlayerId } | { type: 'park'; vehicles: Parking[] } | { type: 'aim'; cells: Cell[] };

export interface ThrowAnswer {
  points: number;
  /** Whose egg was on that cell first. */
  beatenBy?: PlayerId;
  clue?: number;
}

/** An egg has landed. It is a tuple because it is the one message that is sent all the time. */
export type Landing = [player: PlayerId, row: number, column: number, hit?: Hit | null, news?: News];

/** What else a landing changes for this viewer. `clues` are added to the view's, and other fields replace its own. */
export type News = Partial<Pick<ClueFields & PuzzleFields & PartyFields & ChaseFields, NewsField>> & {
  /** The special egg that this landing was, or was the middle of. */
  egg?: Special;
};
type NewsField = 'clues' | 'secrets' | 'readyAt' | 'eggsLeft' | 'special' | 'missesToGo' | 'spied' | 'limousineHits';

/** A player has parked or aimed. Only they are told where. */
export type Readiness = { player: PlayerId } & Partial<Pick<HideFields, 'parked' | 'picks'>>;

export interface Hit {
  /** The limousine has none. */
  kind?: Kind;
  points: number;
  /** The vehicle, if this egg finished it. */
  wreck?: VehicleCard;
  /** What finishing it paid to the other player who had found it. */
  finder?: [player: PlayerId, points: number];
  /** The plaza's new timing, if this egg ended it or cut its clock. */
  timing?: Timing;
}

/** The first egg on a cell, and the kind of vehicle under it, if any. */
export type Splat = [player: PlayerId, row: number, column: number, kind?: Kind];

/** `count` is the vehicle cells among the eight around, hit or not. */
export type Clue = [row: number, column: number, count: number];

export interface Wreck {
  vehicle: VehicleCard;
  by: PlayerId;
}

/** A player's match so far. */
export interface Tally {
  thrown: number;
  hits: number;
  finished: number;
  /** Scoring eggs in a row. */
  streak: number;
}

export interface Timing {
  /** The end of the countdown. */
  opensAt: Ms;
  endsAt: Ms | null;
  /** When the plaza did close, uncovering its board. */
  endedAt: Ms | null;
}

/** What lies on a plaza's ground. */
export interface Marks {
  board: string[];
  splats: Splat[];
  /** In the order they fell. */
  wrecks: Wreck[];
  /** Empty until the plaza closes. */
  survivors: VehicleCard[];
}

export interface ClueFields {
  /** In reading order. */
  clues: Clue[];
  /** The viewer's own clues that nobody else sees yet. */
  secrets: Cell[];
  /** The earliest that the viewer's next egg may land. */
  readyAt: Ms;
}

export interface PuzzleFields {
  /** Null for someone who watches. */
  eggsLeft: number | null;
}

export interface PartyFields {
  special: Special | null;
  /** Misses in a row that the viewer still needs for a special egg. */
  missesToGo: number;
  /** What the viewer's Spies have seen. */
  spied: [row: number, column: number, kind: Kind | null][];
  /** Whom the viewer may smear. */
  rivals: PlayerId[];
  /** The latest smear that each player has had. */
  smears: Record<PlayerId, { by: PlayerId; at: Ms }>;
  isDouble: boolean;
}

export interface ChaseFields {
  limousine: Pass[];
  /** The viewer's own. */
  limousineHits: number;
}

/** A parked vehicle's cell that an egg has hit. Without an owner, the vehicle is the PKS's own. */
export type Find = [owner: PlayerId | null, row: number, column: number, kind: Kind];

export interface HideFields {
  stage: 'parking' | 'aiming' | 'landing' | 'over';
  volley: number;
  volleys: number;
  picksAllowed: number;
  /** Who has parked, or aimed this volley. */
  ready: PlayerId[];
  /** The viewer's own. */
  parked: Parking[];
  picks: Cell[];
  finds: Find[];
  /** Whose each of `wrecks` is, and then each of `survivors`. */
  owners: (PlayerId | null)[];
  /** The eggs of the latest volley that landed. */
  lastVolley: [player: PlayerId, row: number, column: number, points: number][];
}

/** One plaza as one viewer sees it. A mode adds the fields that it has. */
export interface PlazaView
  extends Timing,
    Marks,
    Partial<ClueFields & PuzzleFields & PartyFields & ChaseFields & HideFields> {
  /** Who throws here. */
  plaza: PlayerId[];
  /** What was hidden here, wrecks included. */
  fleet: Fleet;
  /** Of those who throw here, and of everyone once the round is over. */
  tallies: Record<PlayerId, Tally>;
}

export interface EggsView extends PlazaView {
  options: EggsOptions;
  /** A finale comes after the last round, and keeps its number. */
  round: number;
  /** What comes after this board. */
  next: 'round' | 'finale' | null;
  /** Once every plaza has closed: when that was, and what each player gained. */
  report: { at: Ms; gains: Record<PlayerId, number> } | null;
  /** The other heats, for someone who watches. */
  otherPlazas: PlazaView[];
}

/** What the awards are drawn from. Each counts over the whole match, or is the longest run in it. */
export type Feat = 'steals' | 'robbed' | 'bestStreak' | 'longestDrought' | 'smears' | 'limousineHits' | 'cleanCells';
export type EggsFacts = Record<PlayerId, Omit<Tally, 'streak'> & Partial<Record<Feat, number>>>;

/** A round of Classic. */
export interface EggsReplay {
  round: number;
  opensAt: Ms;
  endedAt: Ms;
  tablero: SavedTablero;
}

/** A round of any other mode. It holds all that was shown, so it needs no rules to be shown again. */
export interface Recording {
  mode: ModeName;
  round: number;
  opensAt: Ms;
  endedAt: Ms;
  plazas: PlazaRecording[];
}

export interface PlazaRecording extends Omit<SavedTablero, 'eggs'> {
  players: PlayerId[];
  eggs: [player: PlayerId, row: number, column: number, at: Ms, clue?: number][];
  /** Whose each of `vehicles` is, where players parked them. */
  owners?: (PlayerId | null)[];
  limousine?: Pass[];
}
