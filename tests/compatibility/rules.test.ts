import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { catalog } from '@oscurilandia/core/catalog';
import { describe, expect, test } from 'vitest';
import { replayMatch } from '../../packages/core/src/testing/recorded-match.ts';
import { rulesFixturesOf } from './exchange.ts';

describe.each(catalog)('the rules of $id', (game) => {
  const names = readdirSync(rulesFixturesOf(game.id));

  test('have a match on record for each of their versions', () => {
    const versions = Array.from({ length: game.version ?? 1 }, (_, index) => index + 1);
    expect(new Set(names.map((name) => Number.parseInt(name, 10)))).toEqual(new Set(versions));
  });

  test.each(names)('answer %s as they did, from its start and from its saved middle', (name) => {
    const recorded = JSON.parse(readFileSync(join(rulesFixturesOf(game.id), name), 'utf8'));
    const { outcomes } = recorded;
    expect(replayMatch(game, recorded)).toEqual({ whole: outcomes, secondHalf: outcomes.slice(outcomes.length >> 1) });
  });
});
