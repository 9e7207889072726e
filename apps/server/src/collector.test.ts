import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { COLLECTOR_FLAGS } from './collector.ts';

test.each(COLLECTOR_FLAGS)('this Node knows %s', (flag) => {
  expect(execFileSync(process.execPath, [flag, '--print', '"known"'], { encoding: 'utf8' })).toBe('known\n');
});
