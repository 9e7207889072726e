import { InvalidArgumentError, Option } from 'commander';
import type { ProgramSettings } from './program.ts';

export interface ProgramFlags {
  timeout: number;
  debug?: true;
}

export function timeoutOption(): Option {
  return new Option('--timeout <seconds>', 'how long a program may take over a move')
    .argParser((typed) => {
      if (Number(typed) > 0 && Number(typed) <= 3600) return Number(typed);
      throw new InvalidArgumentError('Expected a number of seconds, above 0 and up to 3600.');
    })
    .default(2);
}

export function debugOption(): Option {
  return new Option('--debug', 'show what programs write to standard error');
}

export function programSettings({ timeout, debug }: ProgramFlags): ProgramSettings {
  return { timeoutMs: timeout * 1000, debug: debug ?? false };
}
