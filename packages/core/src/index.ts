export * from './bot-match.ts';
export * from './game.ts';
export * from './grid/cell.ts';
export * from './grid/reach.ts';
export * from './random.ts';
export * from './ranking.ts';
