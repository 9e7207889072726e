// Joins a room and throws eggs until a match ends: tsx examples/egg-bot.ts INVITE_LINK
import { randomInt, randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { io } from 'socket.io-client';

/** The part of the state that this bot reads. */
interface State {
  you: string;
  game: string;
  phase: 'lobby' | 'playing' | 'finished';
  deal: number;
  players: { id: string; score: number }[];
  view: View | null;
}

interface View {
  board: string[];
  splats: [player: string, row: number, column: number, kind?: string][];
  /** Classic has none. */
  clues?: [row: number, column: number, count: number][];
}

interface Cell {
  row: number;
  column: number;
}

const WAIT_MS = 250;
/** The fleet covers 29 of 225 cells. */
const BLIND_ODDS = 29 / 225;

const link = process.argv[2] ?? '';
if (!URL.canParse(link)) quit('Give the link to a room, such as http://localhost:3000/r/CDF347');

const socket = io(new URL(link).origin, {
  // The link may have a path prefix.
  path: new URL('../socket.io', link).pathname,
  transports: ['websocket'],
  auth: { room: link, token: randomUUID(), name: 'Example bot' },
});
socket.on('probe', (ack: () => void) => ack());
socket.on('connect_error', (error) => quit(`Could not join: ${error.message}`));
socket.on('disconnect', (reason) => quit(`Disconnected: ${reason}`));

let hasPlayed = false;
for (;;) {
  const state: State = await socket.emitWithAck('sync');
  if (hasPlayed && state.phase === 'finished') {
    console.log(`Final score: ${state.players.find(({ id }) => id === state.you)?.score}`);
    process.exit();
  }
  const landed = state.game === 'eggs' && state.phase === 'playing' && (await throwEgg(state));
  hasPlayed ||= landed;
  // In the lobby, in a countdown or reloading. A refused egg costs nothing.
  if (!landed) await sleep(WAIT_MS);
}

async function throwEgg({ deal, view }: State): Promise<boolean> {
  const target = view && bestCell(view);
  if (!target) return false;
  const answer = await socket.emitWithAck('command', { id: randomUUID(), type: 'throw', deal, ...target });
  if (answer.points > 0) console.log(`Hit ${target.row},${target.column} for ${answer.points}`);
  return answer.ok;
}

/** Each clue spreads what is still hidden around it over the clean cells there. */
function bestCell({ board, splats, clues = [] }: View): Cell | undefined {
  const clean = board.flatMap((line, row) =>
    [...line].flatMap((sign, column) => (sign === '.' ? { row, column } : [])),
  );
  const hits = splats.flatMap(([, row, column, kind]) => (kind ? { row, column } : []));
  const readings = clues.map(([row, column, count]) => {
    const touches = (cell: Cell): boolean => Math.abs(cell.row - row) <= 1 && Math.abs(cell.column - column) <= 1;
    return { touches, odds: (count - hits.filter(touches).length) / clean.filter(touches).length };
  });
  const odds = clean.map((cell) => {
    const said = readings.filter(({ touches }) => touches(cell)).map((reading) => reading.odds);
    return said.includes(0) ? 0 : Math.max(BLIND_ODDS, ...said);
  });
  const most = Math.max(...odds);
  const best = clean.filter((_, index) => odds[index] === most);
  return best.length > 0 ? best[randomInt(best.length)] : undefined;
}

function quit(message: string): never {
  console.error(message);
  process.exit(1);
}
