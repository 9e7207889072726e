import { randomUUID } from 'node:crypto';
import { Random } from '@oscurilandia/core';
import { SHAPES, Tablero } from '@oscurilandia/core/games/eggs';
import { Command } from 'commander';
import { type Terminal, withTerminal } from './terminal.ts';

const MENU = `
1. Throw an egg
2. Show the matrix
3. List the vehicles
4. List the throws
5. Exit`;

export function eggsCommand(): Command {
  return new Command('eggs')
    .description('the classic egg game, from a menu')
    .option('--seed <text>', 'deal the same board every time')
    .action(({ seed = randomUUID() }: { seed?: string }) =>
      withTerminal(process.stdin, process.stdout, (terminal) => playEggs(terminal, Tablero.deal(new Random(seed)))),
    );
}

export async function playEggs(terminal: Terminal, tablero: Tablero): Promise<void> {
  const startedAt = Date.now();
  terminal.print(`La Cámara Secreta: the PKS has hidden ${tablero.carros.length} vehicles in the plaza.`);
  for (;;) {
    terminal.print(MENU);
    const choice = await askNumber(terminal, 'Choice', 1, 5);
    if (choice === undefined || choice === 5) break;
    if (choice === 1 && !(await throwEgg(terminal, tablero, startedAt))) break;
    if (choice === 2) terminal.print(tablero.mostrarMatriz());
    if (choice === 3) terminal.print(tablero.carros.join('\n'));
    if (choice === 4) terminal.print(tablero.huevos.join('\n') || 'No eggs thrown yet.');
  }
  terminal.print(`Total score: ${tablero.score}`);
}

/** False if the input ended first. */
async function throwEgg(terminal: Terminal, tablero: Tablero, startedAt: number): Promise<boolean> {
  const row = await askNumber(terminal, 'Row', 0, tablero.size - 1);
  if (row === undefined) return false;
  const column = await askNumber(terminal, 'Column', 0, tablero.size - 1);
  if (column === undefined) return false;

  const cell = { row, column };
  const isRepeat = tablero.firstEggAt(cell) !== undefined;
  const { points } = tablero.lanzarHuevo(cell, 'you', Math.max(0, Date.now() - startedAt));
  const carro = tablero.carroAt(cell);
  let news = isRepeat ? 'There was an egg there already.' : 'Nothing there.';
  if (carro && !isRepeat) news = `${SHAPES[carro.kind].name} ${tablero.isDisabled(carro) ? 'disabled' : 'hit'}!`;
  terminal.print(`${news} Points: ${points}. Score: ${tablero.score}.`);
  if (points > 0 && tablero.survivors().length === 0) terminal.print('Every vehicle is disabled. The plaza is yours!');
  return true;
}

async function askNumber(terminal: Terminal, what: string, least: number, most: number): Promise<number | undefined> {
  for (;;) {
    const typed = await terminal.ask(`${what} (${least}-${most}): `);
    if (typed === undefined) return undefined;
    const value = Number(typed);
    if (/^\d+\.?$/.test(typed) && value >= least && value <= most) return value;
    terminal.print(`${JSON.stringify(typed)} is not a whole number from ${least} to ${most}.`);
  }
}
