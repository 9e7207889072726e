// What a program costs the arena, beside a built-in bot: tsx bench/arena.ts [MATCHES]
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { printMachine, printTable, timed } from './figures.ts';

const MOST_TIMES = 3;
const STARTER = 'python3 examples/starters/bot.py';

const matches = process.argv[2] ?? '1000';
const arena = ['dist/oscurilandia.js', 'arena', '--options', '{"mode":"puzzle"}', '--seed', '7', '--json'];
const cwd = fileURLToPath(new URL('..', import.meta.url));

/** The whole command, start-up included. */
function secondsAgainstNormal(bot: string): number {
  const { result, wallMs } = timed(() =>
    execFileSync(process.execPath, [...arena, '--matches', matches, bot, 'normal'], { cwd, stdio: 'pipe' }),
  );
  if (JSON.parse(`${result}`).bots[0].forfeits > 0) throw new Error(`${bot} forfeited, so its time says nothing.`);
  return wallMs / 1000;
}

printMachine();
const [builtIn, starter] = [secondsAgainstNormal('normal'), secondsAgainstNormal(STARTER)];
printTable(`${matches} Puzzle matches against Normal. The target is ${MOST_TIMES} times or less.`, [
  ['Normal', { seconds: builtIn, times: 1 }],
  ['The Python starter', { seconds: starter, times: starter / builtIn }],
]);
if (starter > MOST_TIMES * builtIn) process.exitCode = 1;
