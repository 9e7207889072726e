import { catalog } from '@oscurilandia/core/catalog';
import { Command } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { arenaCommand, arenaWorkerCommand } from './arena/command.ts';
import { backupCommand, restoreCommand } from './backup-commands.ts';
import { consoleCommand } from './console/command.ts';
import { botCommand } from './guest-bot/command.ts';
import { serve } from './serve.ts';
import { readSettings, settingOptions, type TypedSettings } from './settings.ts';

const program = new Command('oscurilandia')
  .description(`${manifest.description}. With no command, it serves.`)
  .version(manifest.version)
  .enablePositionalOptions()
  .addCommand(consoleCommand())
  .addCommand(arenaCommand())
  .addCommand(arenaWorkerCommand(), { hidden: true })
  .addCommand(botCommand())
  .addCommand(backupCommand(catalog))
  .addCommand(restoreCommand(catalog))
  // It has no variable, so that nothing left in the environment can open a server to the internet.
  .option('--share', 'open this server to the internet through cloudflared, for friends who are elsewhere')
  .action(({ share, ...typed }: TypedSettings & { share?: true }) => serve(readSettings(typed), { share }));
for (const option of settingOptions()) program.addOption(option);

await program.parseAsync().catch((error: Error) => program.error(error.message));
