const verdicts: Record<string, { measured: number; target: string; met: boolean }> = {};

export function judge(target: string, measured: number, most: number): void {
  verdicts[target] = { measured: Number(measured.toFixed(2)), target: `at most ${most}`, met: measured <= most };
}

export function judgeAbove(target: string, measured: number, floor: number): void {
  verdicts[target] = { measured: Number(measured.toFixed(2)), target: `over ${floor}`, met: measured > floor };
}

/** Says whether every target was met. */
export function printVerdicts(): boolean {
  console.log('\nTargets');
  console.table(verdicts);
  return Object.values(verdicts).every(({ met }) => met);
}
