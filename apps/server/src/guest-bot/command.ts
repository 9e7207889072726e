import { MAX_NAME_LENGTH } from '@oscurilandia/core/room';
import { Command } from 'commander';
import { BotLine } from '../bot-client/bot-line.ts';
import { describeFault, Forfeit } from '../programs/fault.ts';
import { debugOption, type ProgramFlags, programSettings, timeoutOption } from '../programs/flags.ts';
import { INTERRUPTED, onInterrupt } from '../programs/process-group.ts';
import { Program } from '../programs/program.ts';
import { Guest } from './guest.ts';

const LEAVING_MS = 2000;

export function botCommand(): Command {
  return new Command('bot')
    .description("seat one of the arena's programs in a live room, until Ctrl+C")
    .argument('<link>', "the room's invite link")
    .argument('<command>', 'the command line, in quotes, as in "python3 bot.py"')
    .option('--name <name>', "the bot's name (default: its file's)")
    .addOption(timeoutOption())
    .addOption(debugOption())
    .showHelpAfterError()
    .action(runBot);
}

async function runBot(link: string, command: string, flags: ProgramFlags & { name?: string }): Promise<void> {
  const line = await BotLine.open(link, flags.name ?? nameOf(command));
  // Each run takes a new seat, so an old one would only be in the way.
  const leave = async (exitCode: number): Promise<never> => {
    setTimeout(() => process.exit(exitCode), LEAVING_MS);
    await line.connection.send({ type: 'leave' });
    process.exit(exitCode);
  };
  onInterrupt(() => void leave(INTERRUPTED));
  try {
    await new Guest(line, new Program(command, programSettings(flags)), console.log).play();
  } catch (error) {
    const hasLeft = line.status.is === 'refused' && line.status.reason === 'left';
    if (error instanceof Forfeit) console.error(describeFault(`${command} gives up its seat`, error.fault));
    else if (!hasLeft) console.error((error as Error).message);
    await leave(hasLeft ? INTERRUPTED : 1);
  }
}

function nameOf(command: string): string {
  const [, file = 'Bot'] = /([\p{L}\p{N}_-]+\.\p{L}+)["']?(\s|$)/u.exec(command) ?? [];
  return [...file].slice(-MAX_NAME_LENGTH).join('');
}
