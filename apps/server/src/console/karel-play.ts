import {
  type KarelFunction,
  resetWorld,
  runProgram,
  STAGES,
  startingWorld,
  type World,
  withFunctions,
} from '@oscurilandia/core/games/karel';
import { describeLine, describeRefusal, describeUnknownStage, describeWorld, HELP, MENU } from './karel-wording.ts';
import type { Terminal } from './terminal.ts';

/** The stage menu, again after each stage, until `Q` or the end of input. */
export async function chooseStages(terminal: Terminal): Promise<void> {
  terminal.print(MENU);
  for (;;) {
    const typed = await terminal.ask('Stage (Q to quit): ');
    if (typed === undefined || wordIn(typed) === 'q') return;
    const start = stageNamed(typed);
    if (start) await playStage(terminal, start);
    terminal.print(start ? MENU : describeUnknownStage(typed));
  }
}

/** The command line of one stage, until `Q` or the end of input. */
export async function playStage(terminal: Terminal, start: World): Promise<void> {
  let world = start;
  let functions: KarelFunction[] = [];
  terminal.print(HELP);
  for (;;) {
    terminal.print(`\n${describeWorld(world)}`);
    const typed = await terminal.ask('> ');
    if (typed === undefined || wordIn(typed) === 'q') return;
    if (wordIn(typed) === 'reset') {
      world = resetWorld(world, start);
      continue;
    }
    if (wordIn(typed) === 'help') {
      terminal.print(HELP);
      continue;
    }
    const run = runProgram(typed, world, functions);
    if (!run.ok) {
      terminal.print(describeRefusal(typed, functions));
      continue;
    }
    for (const line of run.output) terminal.print(describeLine(line));
    world = run.world;
    functions = withFunctions(functions, run.defined);
  }
}

/** The stage with this number or name. */
export function stageNamed(typed: string): World | undefined {
  const word = wordIn(typed);
  const stage = STAGES.findIndex(({ name }, number) => word === name || word === String(number));
  return stage < 0 ? undefined : startingWorld({ stage });
}

function wordIn(typed: string): string {
  return typed.normalize('NFKC').trim().toLowerCase();
}
