import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

type Chore = () => void | Promise<void>;

/** Whatever is started in a scope ends with it. A vitest context is one; Playwright and the benchmarks use `Cleanup`. */
export interface Scope {
  onTestFinished(chore: Chore): void;
  skip?(reason: string): never;
}

export class Cleanup implements Scope {
  readonly #chores: Chore[] = [];

  onTestFinished(chore: Chore): void {
    this.#chores.push(chore);
  }

  /** Last started, first ended. */
  async run(): Promise<void> {
    for (const chore of this.#chores.splice(0).reverse()) await chore();
  }
}

export async function withScope<Result>(work: (scope: Scope) => Promise<Result>): Promise<Result> {
  const cleanup = new Cleanup();
  return work(cleanup).finally(() => cleanup.run());
}

export function temporaryFolder(scope: Scope): string {
  const folder = mkdtempSync(join(tmpdir(), 'oscurilandia-'));
  scope.onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
