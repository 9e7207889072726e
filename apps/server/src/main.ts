import { Command } from 'commander';
import { consoleCommand } from './console/command.ts';

await new Command('oscurilandia').addCommand(consoleCommand()).parseAsync();
