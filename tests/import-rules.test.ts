import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import server from '../apps/server/package.json' with { type: 'json' };
import root from '../package.json' with { type: 'json' };

const APART = 'Games do not import each other.';
const DOWN = "The page's imports run downward";
const CORE = 'packages/core/src/games/chess';
const WEB = 'apps/web/src/games/chess';

// No chess, go or shop is named anywhere in the linter's settings.
const REFUSED = [
  [`${CORE}/a.ts`, "import '../go/board.ts';", APART],
  [`${CORE}/modes/blitz/b.ts`, "export * from '../../../go/modes/board.ts';", APART],
  [`${CORE}/c.ts`, "import '../../games/chess960/board.ts';", APART],
  [`${WEB}/a.ts`, "export type { Stone } from '@oscurilandia/core/games/go';", APART],
  [`${WEB}/modes/b.tsx`, "await import('../../go/ui.ts');", APART],
  [`${WEB}/modes/c.ts`, "await import('@oscurilandia/core/games/go');", APART],
  ['apps/web/src/daily/a.ts', "import '../games/go/ui.ts';", APART],
  ['apps/web/src/room/a.ts', "import '../games/go/art/stone.ts';", 'The page meets games only through its catalog.'],
  ['packages/core/src/room/a.ts', "import '../games/go/index.ts';", 'The room never names a game.'],
  ['apps/web/src/art/a.ts', "export type { Table } from '../table/game-ui.ts';", DOWN],
  ['apps/web/src/ui/a.ts', "import '../sound/sounds.ts';", DOWN],
  [`${WEB}/modes/e.ts`, "await import('../../../room/invite.tsx');", DOWN],
  ['apps/web/src/shell/a.ts', "import '../shop/till.ts';", DOWN],
  ['apps/web/src/shop/a.ts', "import '../room/session.ts';", DOWN],
  ['apps/web/src/home/a.ts', "import '../main.tsx';", DOWN],
  ['apps/web/src/room/b.ts', "import 'express';", "Dependency express isn't specified"],
];
const ALLOWED = [
  [`${CORE}/modes/d.ts`, "import '../art/board.ts';\nimport '../../../grid/cell.ts';"],
  [`${WEB}/modes/d.ts`, "import '@oscurilandia/core/games/chess';\nimport '../../../table/game-ui.ts';"],
  ['apps/web/src/daily/b.ts', "import '../games/eggs/ui.ts';\nimport '@oscurilandia/core/games/eggs';"],
  ['apps/web/src/shop/b.ts', "import '../shell/api.ts';\nimport '../art/pen.ts';\nimport './till.ts';"],
  ['apps/web/src/main.tsx', "import './shop/till.ts';"],
  ['apps/web/src/room/c.ts', "import '../games/catalog.ts';"],
];

const project = mkdtempSync(join(tmpdir(), 'oscurilandia-'));
let complaints: { message: string; location: { path: string } }[];
const complaintsAbout = (file: string) =>
  complaints.filter(({ location }) => location.path === file).map(({ message }) => message);

beforeAll(() => {
  for (const path of ['biome.json', '.gitignore', 'scripts', 'packages/core/package.json', 'apps/web/package.json']) {
    cpSync(path, join(project, path), { recursive: true });
  }
  for (const [file, source] of [...REFUSED, ...ALLOWED]) {
    mkdirSync(dirname(join(project, file)), { recursive: true });
    writeFileSync(join(project, file), `${source}\n`);
  }
  const biome = createRequire(import.meta.url).resolve('@biomejs/biome/bin/biome');
  const lint = [biome, 'lint', '--reporter=json', '--max-diagnostics=none', 'apps', 'packages'];
  complaints = JSON.parse(spawnSync(process.execPath, lint, { cwd: project, encoding: 'utf8' }).stdout).diagnostics;
});
afterAll(() => rmSync(project, { recursive: true }));

test.each(REFUSED)('the linter refuses %s: %s', (file, _, reason) => {
  expect(complaintsAbout(file)).toContainEqual(expect.stringContaining(reason));
});

test.each(ALLOWED)('the linter lets %s use its own game and what is shared', (file) => {
  expect(complaintsAbout(file)).toEqual([]);
});

test("the installed package depends on the server's libraries, at the same versions, unless it bundles them", () => {
  const bundled = ['cli-progress', 'cli-table3', 'confusables', 'naughty-words', 'socket.io'];
  const libraries = Object.entries(server.dependencies).filter(
    ([name]) => !name.startsWith('@oscurilandia/') && !bundled.includes(name),
  );
  expect(root.dependencies).toEqual(Object.fromEntries(libraries));
});
