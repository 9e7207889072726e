import { Connection } from '@oscurilandia/client';
import { indexOfCell } from '@oscurilandia/core';
import {
  CLASSIC,
  gridOf,
  PUZZLE_EGGS,
  type PuzzleView,
  type Recording,
  replaySolo,
} from '@oscurilandia/core/games/eggs';
import type { State } from '@oscurilandia/protocol';
import { siteUrl } from '../browser/site.ts';
import { fetchJson, roomUrl } from '../shell/api.ts';
import { type Attempt, attempts } from '../shell/diary.ts';
import { playerName, token } from '../shell/identity.ts';
import { scoreOf } from './attempts.ts';

/** The room has nothing for this browser, and never will. */
const FINAL_REFUSALS = ['room-not-found', 'removed'];

/**
 * An earlier release played each plaza in a room, and kept only its code. This fetches the eggs into the diary, waiting
 * for the server for as long as it takes. It answers with the refusal, if there is one that may pass.
 */
export async function recoverEggs({ seed, code = '', score }: Attempt): Promise<string | undefined> {
  const state = await stateOf(code);
  if (typeof state === 'string' && !FINAL_REFUSALS.includes(state)) return state;
  const eggs = typeof state === 'string' ? [] : await eggsOfFirstTry(seed, state, score !== undefined);
  if (!eggs) return 'unavailable';
  const solo = replaySolo(seed, eggs);
  // Once the first room had expired, Try again made another.
  const isFirstTry = !score || (solo.isFinished && solo.points === score.points && solo.eggsLeft === score.eggsLeft);
  const found = isFirstTry && { eggs, ...(solo.isFinished && { score: scoreOf(solo) }) };
  attempts.value = attempts.value.map((attempt) =>
    attempt.seed === seed && attempt.code ? { ...attempt, code: undefined, ...found } : attempt,
  );
  return undefined;
}

function stateOf(room: string): Promise<State | string> {
  return new Promise((resolve) => {
    const finish = (outcome: State | string): void => {
      queueMicrotask(() => connection.close());
      resolve(outcome);
    };
    const connection = new Connection({
      url: siteUrl,
      room,
      token,
      name: playerName.peek(),
      onState: finish,
      onStatus: (status) => status.is === 'refused' && finish(status.reason),
    });
  });
}

async function eggsOfFirstTry(seed: string, { view, watchKey }: State, isOver: boolean): Promise<number[] | undefined> {
  // Once the first try is over, the room may be showing a practice.
  if (!isOver) {
    const { splats = [], eggsLeft = null } = (view ?? {}) as Partial<PuzzleView>;
    const unmarked = eggsLeft === null ? 0 : PUZZLE_EGGS - eggsLeft - splats.filter(([, , , kind]) => !kind).length;
    return withSecondEggs(cellsOf(splats), unmarked);
  }
  const replay = await fetchJson<Recording>(roomUrl(watchKey, 'matches/1/replays/1'));
  if (!replay.ok) return replay.error === 'not-found' ? [] : undefined;
  const eggs = cellsOf(replay.body.plazas[0]?.eggs ?? []);
  // That try is over, so whatever it has not accounted for went on second eggs.
  const { isFinished, eggsLeft } = replaySolo(seed, eggs);
  return withSecondEggs(eggs, isFinished ? 0 : eggsLeft);
}

/** A second egg on a cell was spent, and left no mark. */
function withSecondEggs(eggs: number[], count: number): number[] {
  return [...eggs, ...Array<number>(count).fill(eggs[0] ?? 0)];
}

function cellsOf(eggs: [player: string, row: number, column: number, ...rest: unknown[]][]): number[] {
  return eggs.map(([, row, column]) => indexOfCell(gridOf(CLASSIC.ground), { row, column }));
}
