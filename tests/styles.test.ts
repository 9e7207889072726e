import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

function check(files: Record<string, string>) {
  const folder = mkdtempSync(join(tmpdir(), 'oscurilandia-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const run = spawnSync(process.execPath, ['--import', 'tsx', 'scripts/check-styles.ts', folder], { encoding: 'utf8' });
  return { status: run.status, faults: run.stderr.split('\n').filter((line) => line.startsWith('.')) };
}

test('the style check refuses a class in two sheets, and one that only an import or a test names', () => {
  expect(
    check({
      'egg.css': '.egg { color: red; } .carton { color: red; }',
      'nest.css': '@media (width < 1px) { .nest { & > :is(p, .egg) { color: blue; } } }',
      'nest.tsx': `import './carton.css';\n<p class="nest egg" />;`,
      'nest.test.ts': `find('carton');`,
    }),
  ).toEqual({
    status: 1,
    faults: [
      '.egg is styled in egg.css and nest.css. Have its owner offer a variable.',
      '.carton is styled in egg.css, and never used.',
    ],
  });
});

test('it lets any sheet ask for the big screen, and finds a class that a template makes', () => {
  expect(
    check({
      'egg.css': '.big-screen .egg-rotten { opacity: 0.5; }',
      'nest.css': '.big-screen .nest { --egg: 2rem; }',
      'nest.tsx': `const kind = 'rotten';\n<p class={\`nest egg-\${kind}\`} />;`,
    }),
  ).toEqual({ status: 0, faults: [] });
});
