// Joins a room and throws eggs until a match ends: tsx examples/egg-bot.ts INVITE_LINK
import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { join, type View } from 'oscurilandia/client';

interface Cell {
  row: number;
  column: number;
}

const WAIT_MS = 250;
/** The plaza's fleet covers 29 of 225 cells. */
const BLIND_ODDS = 29 / 225;

try {
  const seat = await join(process.argv[2] ?? '', { name: 'Example bot' });
  await seat.until(({ game, phase }) => game === 'eggs' && phase === 'playing');
  for (let { state } = seat; state.game === 'eggs' && state.phase === 'playing'; state = seat.state) {
    const target = state.view && bestCell(state.view);
    const answer = target && (await seat.play({ type: 'throw', ...target }));
    // In a countdown, or reloading. A refused egg costs nothing.
    if (!target || !answer?.ok) await sleep(WAIT_MS);
    else if (answer.points) console.log(`Hit ${target.row},${target.column} for ${answer.points}`);
  }
  const { players, you } = seat.state;
  console.log(`Final score: ${players.find(({ id }) => id === you)?.score}`);
  seat.close();
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}

/** Each clue spreads what is still hidden over the clean cells that it counts. */
function bestCell({ board, splats, counts, clues = [] }: View<'eggs'>): Cell | undefined {
  const clean = board.flatMap((line, row) =>
    [...line].flatMap((sign, column) => (sign === '.' ? { row, column } : [])),
  );
  const hits = splats.flatMap(([, row, column, kind]) => (kind ? { row, column } : []));
  const readings = clues.map(([row, column, count]) => {
    const isCounted = (cell: Cell): boolean =>
      counts.some(([rows, columns]) => cell.row === row + rows && cell.column === column + columns);
    return { isCounted, odds: (count - hits.filter(isCounted).length) / clean.filter(isCounted).length };
  });
  const odds = clean.map((cell) => {
    const said = readings.filter(({ isCounted }) => isCounted(cell)).map((reading) => reading.odds);
    return said.includes(0) ? 0 : Math.max(BLIND_ODDS, ...said);
  });
  const most = Math.max(...odds);
  const best = clean.filter((_, index) => odds[index] === most);
  return best.length > 0 ? best[randomInt(best.length)] : undefined;
}
