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
  view: { board: string[] } | null;
}

const WAIT_MS = 250;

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
  const clean = (view?.board ?? []).flatMap((line, row) =>
    [...line].flatMap((cell, column) => (cell === '.' ? [{ row, column }] : [])),
  );
  if (clean.length === 0) return false;
  const target = clean[randomInt(clean.length)];
  const answer = await socket.emitWithAck('command', { id: randomUUID(), type: 'throw', deal, ...target });
  if (answer.points > 0) console.log(`Hit ${target?.row},${target?.column} for ${answer.points}`);
  return answer.ok;
}

function quit(message: string): never {
  console.error(message);
  process.exit(1);
}
