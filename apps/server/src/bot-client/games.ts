// Published as it stands, and promised for ever: add to it, and never take away. docs/bots/ explains each field.

export interface Games {
  eggs: { view: EggsView; move: EggsMove };
  simplewars: { view: SimplewarsView; move: SimplewarsMove };
  tactics: { view: TacticsView; move: TacticsMove };
  karel: { view: KarelView; move: KarelMove };
}

interface Cell {
  row: number;
  column: number;
}

type Kind = 'K' | 'C' | 'T';
type Vehicle = Cell & { kind: Kind };

interface Yard {
  /** A string a row: `.` is clean, `H` has an egg, and `#` is no ground. */
  board: readonly string[];
  splats: readonly [player: string, row: number, column: number, kind?: Kind][];
  wrecks: readonly { vehicle: Vehicle; by: string }[];
  fleet: Record<Kind, number>;
  clues?: readonly [row: number, column: number, count: number][];
}

interface EggsView extends Yard {
  options: { mode: string; reloadMs: number; flightMs: number };
  round: number;
  place: string;
  /** From a miss, each cell that its clue counts. */
  counts: readonly (readonly [rows: number, columns: number])[];
  prices: Record<Kind, { pointsPerCell: number; bonus: number }>;
  choice: { player: string; places: readonly string[]; chosen: string | null } | null;
  opensAt: number;
  endsAt: number | null;
  endedAt: number | null;
  readyAt?: number;
  /** Puzzle. */
  eggsLeft?: number | null;
  /** Party. */
  special?: string | null;
  rivals?: readonly string[];
  spied?: readonly [row: number, column: number, kind: Kind | null][];
  limousine?: readonly { row: number; heading: 1 | -1; from: number; to: number }[];
  /** Hide and seek. */
  stage?: string;
  ready?: readonly string[];
  picksAllowed?: number;
  parked?: readonly Vehicle[];
  finds?: readonly [owner: string | null, row: number, column: number, kind: Kind][];
  /** Lookouts. */
  watching?: (Yard & { player: string; canPoint: boolean }) | null;
  wave?: number;
  pointed?: Cell | null;
}

type EggsMove =
  | (Cell & { type: 'throw'; egg?: 'omelette' | 'spy' | undefined })
  | (Cell & { type: 'point'; player?: string })
  | { type: 'smear'; player: string }
  | { type: 'park'; vehicles: Vehicle[] }
  | { type: 'aim'; cells: Cell[] }
  | { type: 'choosePlace'; place: string };

interface SimplewarsView {
  sides: readonly { player: string; side: 'soldiers' | 'zombies'; hp: number }[];
  pieces: readonly (Cell & { id: number; kind: 'Soldier' | 'MageSoldier'; owner: string; hp: number })[];
  turn: string;
  moveNumber: number;
  /** Every legal one. */
  moves: readonly { from: Cell; to: Cell }[];
  quietMoves: number;
  deadline: number | null;
  result: { winner: string | null; reason: string } | null;
}

type SimplewarsMove = { type: 'move'; from: Cell; to: Cell; turn?: number } | { type: 'resign' };

interface TacticsUnit extends Cell {
  id: number;
  kind: string;
  owner: string;
  team?: number;
  hp: number;
  maxHp: number;
  movement: number;
  items: readonly { kind: string; power: number; minRange: number; maxRange: number }[];
  equipped: number | null;
  moved: boolean;
  acted: boolean;
}

interface TacticsView {
  field: { rows: number; columns: number; walls: readonly string[] };
  units: readonly TacticsUnit[];
  tacticians: readonly { id: string; team?: number; out: string | null }[];
  round: number;
  maxRounds: number;
  order: readonly string[];
  turn: string | null;
  turnNumber: number;
  turnEndsAt: number | null;
  winners: readonly string[] | null;
}

type TacticsMove = { turn?: number } & (
  | { type: 'move'; unit: number; to: Cell }
  | { type: 'attack' | 'heal'; unit: number; target: number }
  | { type: 'equip'; unit: number; slot: number | null }
  | { type: 'give'; unit: number; slot: number; target: number }
  | { type: 'endTurn' | 'resign' }
);

interface KarelView {
  board: readonly string[];
  robot: Cell & { facing: 'north' | 'east' | 'south' | 'west' };
  bag: number;
  status: 'playing' | 'won' | 'trapped';
  seat: string | null;
  stage: number | null;
  racers: readonly { player: string; rocksLeft: number; wonAt: number | null }[];
  endsAt: number | null;
  over: boolean;
}

type KarelMove =
  { type: 'run'; source: string } | { type: 'try'; source: string; steps: number } | { type: 'reset' | 'nextStage' };
