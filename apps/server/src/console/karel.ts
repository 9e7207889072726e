import { readFile } from 'node:fs/promises';
import type { Readable, Writable } from 'node:stream';
import {
  DEFAULT_STAGE,
  describeMapMistake,
  parseMap,
  placeInMap,
  runProgram,
  startingWorld,
  type World,
} from '@oscurilandia/core/games/karel';
import { Command, Option } from 'commander';
import { chooseStages, playStage, stageNamed } from './karel-play.ts';
import { describeLine, describeRefusal, describeUnknownStage, describeWorld } from './karel-wording.ts';
import { withTerminal } from './terminal.ts';

interface Flags {
  stage?: string;
  map?: string;
  program?: string;
}

/** `oscurilandia console karel` */
export function karelCommand(input: Readable = process.stdin, output: Writable = process.stdout): Command {
  return new Command('karel')
    .description('program a robot to clear the rocks')
    .addOption(new Option('-s, --stage <number>', 'play this stage, without the menu').conflicts('map'))
    .option('-m, --map <file>', 'play the map in this file')
    .option('-p, --program <file>', `run this program and leave (on stage ${DEFAULT_STAGE}, if nothing else is chosen)`)
    .action(async (flags: Flags, command: Command) => {
      const world = await chosenWorld(flags, command);
      if (flags.program === undefined) {
        await withTerminal(input, output, (terminal) => (world ? playStage(terminal, world) : chooseStages(terminal)));
      } else {
        output.write(await runFile(flags.program, world ?? startingWorld({ stage: DEFAULT_STAGE }), command));
      }
    });
}

async function chosenWorld({ stage, map }: Flags, command: Command): Promise<World | undefined> {
  if (stage !== undefined) return stageNamed(stage) ?? command.error(describeUnknownStage(stage));
  if (map === undefined) return undefined;
  const text = await read(map, command);
  const parsed = parseMap(text);
  if (parsed.ok) return parsed.world;
  const line = 'row' in parsed.mistake ? ` (line ${placeInMap(text, parsed.mistake).line} of the file)` : '';
  return command.error(`${map}: ${describeMapMistake(parsed.mistake)}${line}.`);
}

/** What the program prints, and the world it leaves. */
async function runFile(path: string, world: World, command: Command): Promise<string> {
  const source = await read(path, command);
  const run = runProgram(source, world, []);
  if (!run.ok) return command.error(`${path}: ${describeRefusal(source, [])}`);
  return `${[...run.output.map(describeLine), describeWorld(run.world)].join('\n')}\n`;
}

function read(path: string, command: Command): Promise<string> {
  return readFile(path, 'utf8').catch((error: Error) => command.error(`Cannot read ${path}: ${error.message}`));
}
