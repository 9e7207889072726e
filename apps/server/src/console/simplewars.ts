import { randomUUID } from 'node:crypto';
import { BOT_LEVELS, type BotLevel, type Match, type Moment, type PlayerId, Random } from '@oscurilandia/core';
import {
  parseMove,
  SIDES,
  type Side,
  type SimplewarsCommand,
  type SimplewarsTypes,
  simplewars,
} from '@oscurilandia/core/games/simplewars';
import { Command, InvalidArgumentError, Option } from 'commander';
import { describeMove, drawScreen, HELP, REFUSALS, SIDE_PROMPT } from './simplewars-text.ts';
import { type Terminal, withTerminal } from './terminal.ts';

export interface SimplewarsSettings {
  /** Asked for, if it is not given. */
  side?: Side;
  level: BotLevel;
  seed?: string;
}

const HUMAN = 'human';
const COMPUTER = 'computer';

/** `oscurilandia console simplewars`. */
export function simplewarsCommand(): Command {
  return new Command('simplewars')
    .description('Soldiers against Zombies, against the computer')
    .addOption(choiceOption('--side <side>', 'the side you play; asked for if left out', SIDES))
    .addOption(choiceOption('--level <level>', 'how well the computer plays', BOT_LEVELS).default('normal'))
    .option('--seed <text>', 'the same seed and moves give the same game')
    .action((settings: SimplewarsSettings) =>
      withTerminal(process.stdin, process.stdout, (terminal) => playSimplewars(terminal, settings)),
    );
}

/** One match, until its result, `quit` or the end of input. The person moves first. */
export async function playSimplewars(terminal: Terminal, settings: SimplewarsSettings): Promise<void> {
  terminal.print('Simplewars: Soldiers against Zombies');
  const side = settings.side ?? (await askSide(terminal));
  if (!side) return;

  const moment: Moment = { now: 0, random: new Random(settings.seed ?? randomUUID()) };
  const match = startMatch(side, moment);
  const play = (player: PlayerId, command: SimplewarsCommand): boolean => {
    const played = match.play(player, command, moment);
    const { lastMove } = match.view(HUMAN);
    if (!played.ok) terminal.print(REFUSALS[played.error]);
    else if (command.type === 'move' && lastMove) terminal.print(describeMove(lastMove, HUMAN));
    return played.ok;
  };

  terminal.print(HELP);
  terminal.print(drawScreen(match.view(HUMAN), HUMAN));
  while (!match.isOver()) {
    const command = await askCommand(terminal);
    if (!command) return;
    if (!play(HUMAN, command)) continue;
    const reply = simplewars.bot?.(COMPUTER, match.view(COMPUTER), settings.level, moment);
    if (reply) play(COMPUTER, reply.command);
    terminal.print(drawScreen(match.view(HUMAN), HUMAN));
  }
}

function startMatch(side: Side, moment: Moment): Match<SimplewarsTypes> {
  const human = { id: HUMAN, team: null, loadout: { side } };
  const computer = { id: COMPUTER, team: null, loadout: { side: 'any' } } as const;
  return simplewars.start({ players: [human, computer], options: { turnSeconds: 0 }, earlierMatches: 0 }, moment);
}

async function askSide(terminal: Terminal): Promise<Side | undefined> {
  for (;;) {
    const typed = (await terminal.ask(SIDE_PROMPT))?.toLowerCase();
    if (typed === undefined || typed === 'quit') return undefined;
    const side = SIDES.find((name, index) => name.startsWith(typed) || typed === String(index + 1));
    if (side) return side;
    terminal.print('Type 1 or 2, or the name of a side.');
  }
}

async function askCommand(terminal: Terminal): Promise<SimplewarsCommand | undefined> {
  for (;;) {
    const typed = (await terminal.ask('Your move: '))?.toLowerCase();
    if (typed === undefined || typed === 'quit') return undefined;
    if (typed === 'resign') return { type: 'resign' };
    const move = parseMove(typed);
    if (move) return { type: 'move', ...move };
    terminal.print(typed === 'help' ? HELP : 'That is not a move. Type origin then target, as in a0c2, or "help".');
  }
}

/** Commander's own `choices` minds letter case. */
function choiceOption(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, description).choices(choices).argParser((typed) => {
    const choice = typed.trim().toLowerCase();
    if (!choices.includes(choice)) throw new InvalidArgumentError(`Allowed choices are ${choices.join(', ')}.`);
    return choice;
  });
}
