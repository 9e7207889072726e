import { Command } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { consoleCommand } from './console/command.ts';
import { serve } from './serve.ts';
import { readSettings, settingOptions, type TypedSettings } from './settings.ts';

const program = new Command('oscurilandia')
  .description(`${manifest.description}. With no command, it serves.`)
  .version(manifest.version)
  .enablePositionalOptions()
  .addCommand(consoleCommand())
  .action((typed: TypedSettings) => serve(readSettings(typed)));
for (const option of settingOptions()) program.addOption(option);

await program.parseAsync().catch((error: Error) => program.error(error.message));
