import { allCells, type Game } from '@oscurilandia/core';
import { catalog } from '@oscurilandia/core/catalog';
import { type EggsTypes, type EggsView, eggs } from '@oscurilandia/core/games/eggs';
import type { State } from '@oscurilandia/protocol';
import type { TypedSettings } from '../../apps/server/src/settings.ts';
import { withBoard } from '../../packages/core/src/games/eggs/testing/matches.ts';
import { SAMPLE, tableroFrom } from '../../packages/core/src/games/eggs/testing/sample-board.ts';
import type { ManualClock } from './manual-clock.ts';
import type { Player, Reply } from './player.ts';
import { serving } from './serving.ts';
import { INSTANT, type TestServer } from './test-server.ts';

export const COUNTDOWN_MS = 3000;
export const CELLS = allCells({ rows: 15, columns: 15 });
const NAMES = ['Ana', 'Beto', 'Caro', 'Dani'];

export interface Plan {
  game?: string;
  options?: object;
  /** How many join, or their names. The first is the host. */
  people?: number | string[];
  settings?: TypedSettings;
  /** The first board of every egg match. */
  board?: string[];
  /** Alters an egg match's saved state as it starts. */
  rig?(saved): void;
}

export interface Party<View> {
  server: TestServer;
  clock: ManualClock;
  room: string;
  players: Player<View>[];
}

/** People in a lobby, on a server of their own. */
export async function inLobby<View = EggsView>(plan: Plan = {}): Promise<Party<View>> {
  const { game = 'eggs', people = 2, board = SAMPLE } = plan;
  const { server, clock } = await serving(plan.settings, { catalog: [eggsOn(board, plan.rig), ...catalog.slice(1)] });
  const room = await server.createRoom({ ...(game === 'eggs' && { rounds: 1, ...INSTANT }), ...plan.options }, game);
  const names = Array.isArray(people) ? people : Array.from({ length: people }, (_, at) => NAMES[at] ?? `Pupil ${at}`);
  const players: Player<View>[] = [];
  for (const name of names) players.push(await server.join<View>({ room, name }));
  return { server, clock, room, players };
}

/** The same, with a match started and its countdown over. */
export async function inMatch<View = EggsView>(plan: Plan = {}): Promise<Party<View>> {
  const party = await inLobby<View>(plan);
  await startMatch(party);
  return party;
}

export async function startMatch({ players, clock }: Party<unknown>): Promise<void> {
  const answer = await players[0].send('start');
  if (!answer.ok) throw new Error(answer.error);
  await clock.advance(COUNTDOWN_MS);
  await Promise.all(players.filter(({ socket }) => socket.connected).map((player) => player.sync()));
}

export function throwEverywhere(player: Player): Promise<Reply[]> {
  return Promise.all(CELLS.map(({ row, column }) => player.throwAt(row, column)));
}

export function pointsOf(answers: Reply[]): number {
  return answers.reduce((sum, { points = 0 }) => sum + Number(points), 0);
}

export function column<Field extends keyof State['players'][number]>(state: State, field: Field): unknown[] {
  return state.players.map((player) => player[field]);
}

/** Closes a player's line, and waits until the witness sees them gone. */
export async function drop(player: Player, witness: Player): Promise<void> {
  player.socket.close();
  await witness.until(({ players }) => players.some(({ id, connected }) => id === player.id && !connected));
}

function eggsOn(board: string[], rig: Plan['rig']): Game<EggsTypes> {
  return { ...eggs, start: (setup, moment) => withBoard(eggs.start(setup, moment), tableroFrom(board), rig) };
}
