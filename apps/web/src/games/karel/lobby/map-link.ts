import { LIMITS, type ParsedMap, parseMap } from '@oscurilandia/core/games/karel';

/** A link holds only letters and hyphens, which no chat cuts or rewrites. */
const SYMBOLS = '.■●⊙×►▲◄▼\n';
const LETTERS = 'gwrtfENWS-';

/** The link carries the whole map, so it needs nothing stored and never expires. `map` is as `printMap` gives it. */
export function queryFor(map: string, name: string): URLSearchParams {
  return new URLSearchParams({ name, map: transcribed(map.replaceAll(' ', ''), SYMBOLS, LETTERS) });
}

export function mapIn(query: URLSearchParams): { name: string; parsed: ParsedMap } {
  const letters = /^[\w-]*/.exec(query.get('map') ?? '')?.[0] ?? '';
  const name = (query.get('name') ?? '').trim().slice(0, LIMITS.mapNameLength);
  return { name, parsed: parseMap(transcribed(letters, LETTERS, SYMBOLS)) };
}

function transcribed(text: string, from: string, to: string): string {
  return [...text].map((character) => to[from.indexOf(character)] ?? '?').join('');
}
