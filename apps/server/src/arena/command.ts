import { catalog } from '@oscurilandia/core/catalog';
import { Command, InvalidArgumentError } from 'commander';
import { debugOption, timeoutOption } from '../programs/flags.ts';
import { runArena } from './arena.ts';
import { WORKER_COMMAND, work } from './workers.ts';

const AFTERWORD = `
Examples:
  oscurilandia arena --options '{"mode":"puzzle"}' "python3 bot.py" normal
  oscurilandia arena --game simplewars "node ana.js" "java Beto.java" easy hard

For each move, a program reads one line of JSON, { game, you, view }, and prints one: a move, or null to wait.
Start from examples/starters/ and docs/bots/tutorial.md, which come with this package.
This is no sandbox: a program can do whatever you can.`;

export function arenaCommand(): Command {
  return new Command('arena')
    .description('play bots against each other, with no server, and rank them')
    .argument('[bots...]', 'two or more, each easy, normal, hard, or a command line in quotes')
    .option('--game <id>', catalog.map(({ id }) => id).join(', '), catalog[0].id)
    .option('--options <json>', "the game's options", '{}')
    .option('--matches <count>', 'in all (default: about 200 for each bot)', upTo(100_000))
    .option('--seats <count>', 'bots in each match (default: as many as fit, up to 8)', upTo(50))
    .option('--seed <text>', 'the same seed plays the same matches (default: a new one)')
    .option('--watch', 'afterwards, serve every match to the replay page')
    .option('--json', 'print the result as JSON')
    .option('--jobs <count>', 'matches at a time (default: one for each core)', upTo(256))
    .addOption(timeoutOption())
    .addOption(debugOption())
    .addHelpText('after', AFTERWORD)
    .action(runArena);
}

export function arenaWorkerCommand(): Command {
  return new Command(WORKER_COMMAND).action(() => work(catalog));
}

function upTo(most: number): (typed: string) => number {
  return (typed) => {
    const count = Number(typed);
    if (Number.isInteger(count) && count >= 1 && count <= most) return count;
    throw new InvalidArgumentError(`Expected a whole number from 1 to ${most}.`);
  };
}
