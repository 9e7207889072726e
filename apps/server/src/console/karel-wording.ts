import {
  adviseOn,
  COMMAND_NAMES,
  isInTrap,
  type KarelFunction,
  type OutputLine,
  printMap,
  rocksLeft,
  STAGES,
  TEST_NAMES,
  type World,
  wordAdvice,
} from '@oscurilandia/core/games/karel';

export const MENU = [
  'Karel: program the robot to clear the rocks.',
  ...STAGES.map(({ name, teaches }, number) => `${String(number).padStart(4)}  ${name.padEnd(12)}${teaches}`),
].join('\n');

export const HELP = [
  `Commands: ${COMMAND_NAMES.map((name) => `${name}()`).join(' ')}`,
  `Tests:    ${TEST_NAMES.map((name) => `${name}()`).join(' ')}`,
  'Blocks:   repeat (n) { }   while (test) { }   if (test) { } else { }   name() { }',
  'Type reset to start again, or Q to leave.',
].join('\n');

export function describeUnknownStage(typed: string): string {
  return `There is no stage "${typed}". The stages are 0 to ${STAGES.length - 1}.`;
}

export function describeWorld(world: World): string {
  const lines = [printMap(world), `Bag: ${world.bag}. Rocks left: ${rocksLeft(world)}.`];
  if (world.status === 'won') lines.push('You won!');
  if (world.status === 'trapped') lines.push('You lost.');
  if (isInTrap(world)) lines.push(`The robot is trapped at (${world.robot.row},${world.robot.column}).`);
  return lines.join('\n');
}

export function describeLine(line: OutputLine): string {
  if (typeof line === 'boolean') return String(line);
  switch (line.code) {
    case 'blocked-by-edge':
      return 'Cannot move: the edge of the map is ahead.';
    case 'blocked-by-wall':
      return 'Cannot move: a wall is ahead.';
    case 'blocked-by-rock':
      return 'Cannot move: a rock is ahead.';
    case 'no-rock':
      return 'Cannot pick: there is no rock ahead.';
    case 'rock-fills-trap':
      return 'Cannot pick: that rock is filling a trap.';
    case 'bag-empty':
      return 'Cannot put: the bag is empty.';
    case 'no-trap':
      return 'Cannot put: there is no trap ahead.';
    case 'trap-already-filled':
      return 'Cannot put: that trap is already filled.';
    case 'information':
      return [
        `Rocks on the map: ${line.rocks}. In the bag: ${line.bag}.`,
        `Open traps: ${line.openTraps}. Filled traps: ${line.filledTraps}.`,
        ...(line.distance === null ? [] : [`Distance to the nearest rock: ${line.distance}.`]),
      ].join(' ');
    case 'output-cut':
      return `Only the first ${line.limit} lines are shown.`;
    case 'fell-in-trap':
      return 'The robot fell into a trap.';
    case 'too-many-steps':
      return `Stopped after ${line.limit} steps. Does a loop never end?`;
    case 'too-many-calls':
      return `Stopped at ${line.limit} calls inside one another. Does a function always call itself?`;
  }
}

/** Why `source` did not run. */
export function describeRefusal(source: string, functions: readonly KarelFunction[]): string {
  const advice = adviseOn(source, functions);
  if (!advice) return 'The robot cannot leave the trap. Type reset to start again.';
  return `Line ${advice.line}, column ${advice.column}: ${wordAdvice(advice)}`;
}
