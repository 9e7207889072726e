import type { Rolldown } from 'vite';

/** A mode's own folder in the page, less what only some visits need. */
const MODE =
  /\/(?:web\/src|words)\/games\/eggs\/modes\/(?!clues|classic)(\w+)\/(?!settings|replay|plaza-path)(?:words$|.*\.)/;

/**
 * What is always fetched together is one file, since forty small ones compress much worse than ten. A group takes the
 * modules that it names and all that they import, less what an earlier group has taken.
 */
export const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  { name: 'index', tags: ['$initial'] },
  {
    name: 'table',
    test: /\/src\/(board\/board|table\/(match-layout|clock|use-events|game-ui)|room\/results\/results)\.tsx?$/,
  },
  { name: 'eggs', test: /\/web\/src\/games\/eggs\/(ui|plaza-contents|cell-name|use-throwing|volley)\.ts$/ },
  { name: 'race', test: /\/web\/src\/games\/eggs\/(race-screen|egg-layout|modes\/clues\/lesson)\.tsx?$/ },
  // Its rules stay out, since the daily and the March use some without the screen.
  { name: (id) => MODE.exec(id.replace('\0', '/'))?.[1] ?? null, includeDependenciesRecursively: false },
];

/** Each name in a list of files to fetch ahead costs script of its own, so only those that hold up a first screen are there. */
export function worthPreloading(files: string[]): string[] {
  return files.filter((file) => /^assets\/(table|eggs|race|ui|home|daily-page|march-page)-/.test(file));
}
