import { cpus } from 'node:os';

export interface Timed<Result> {
  result: Result;
  wallMs: number;
  /** The whole process's, compiler and collector threads too. */
  cpuMs: number;
}

export function timed<Result>(work: () => Result): Timed<Result> {
  const cpuBefore = process.cpuUsage();
  const before = performance.now();
  const result = work();
  const wallMs = performance.now() - before;
  const { user, system } = process.cpuUsage(cpuBefore);
  return { result, wallMs, cpuMs: (user + system) / 1000 };
}

/** By nearest rank, so it is always one of the samples. */
export function percentile(samples: number[], fraction: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * fraction) - 1] ?? Number.NaN;
}

/** Each figure's own median over the runs. */
export function medians<Figures extends Record<keyof Figures, number>>(runs: Figures[]): Figures {
  const names = Object.keys(runs[0] ?? {}) as (keyof Figures)[];
  const medianOf = (name: keyof Figures): number =>
    percentile(
      runs.map((run) => run[name]),
      0.5,
    );
  return Object.fromEntries(names.map((name) => [name, medianOf(name)])) as Figures;
}

export function printMachine(): void {
  console.log(`Node ${process.version} on ${cpus()[0]?.model}`);
}

export function printTable<Figures extends Record<keyof Figures, number>>(
  title: string,
  rows: (readonly [label: string, figures: Figures])[],
): void {
  const rounded = (figures: Figures): object =>
    Object.fromEntries(Object.entries<number>(figures).map(([name, figure]) => [name, Number(figure.toFixed(2))]));
  console.log(`\n${title}`);
  console.table(Object.fromEntries(rows.map(([label, figures]) => [label, rounded(figures)])));
}
