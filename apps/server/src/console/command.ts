import { Command } from 'commander';
import { eggsCommand } from './eggs.ts';
import { karelCommand } from './karel.ts';
import { simplewarsCommand } from './simplewars.ts';

/** `oscurilandia console`: the games that can be played in a terminal, with no server. */
export function consoleCommand(): Command {
  return new Command('console')
    .description('play in this terminal, with no server')
    .addCommand(eggsCommand(), { isDefault: true })
    .addCommand(simplewarsCommand())
    .addCommand(karelCommand());
}
