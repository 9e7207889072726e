import { catalog } from '@oscurilandia/core/catalog';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { fewestPlayers, listingOf } from '../apps/web/src/games/catalog.ts';

const LESSON = { options: { stages: [1] } };

test.each(catalog)('the page asks for as many players as the rules of $id do', (rules) => {
  const { seats, presets = [{ options: {} }], isTaught } = listingOf(rules.id);
  expect(seats).toEqual(rules.seats);
  for (const preset of isTaught ? [...presets, LESSON] : presets) {
    const chosen = Object.entries(preset.options).filter(([, value]) => value !== null);
    const options = v.parse(rules.options, Object.fromEntries(chosen));
    expect(fewestPlayers(rules.id, options)).toBe(rules.fewestPlayers?.(options) ?? rules.seats.min);
  }
});
