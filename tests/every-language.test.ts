import { readFileSync } from 'node:fs';
import { adviseOn } from '@oscurilandia/core/games/karel';
import { suggestedNames } from '@oscurilandia/core/room';
import { describe, expect, test } from 'vitest';
import { translatedLanguages, translator } from '../apps/web/build/words/catalogs.ts';
import { translatedHtml } from '../apps/web/build/words/outside.ts';
import { ADVICE } from '../apps/web/src/games/karel/wording/advice.ts';
import { speak } from '../apps/web/src/language/catalogs.ts';
import { hintFor } from '../apps/web/src/march/hint.ts';
import { HintWords } from '../apps/web/src/march/hint-words.tsx';
import { PLAZAS } from '../apps/web/src/march/plazas.ts';
import { NO_MOVES, positionOf } from '../apps/web/src/march/position.ts';
import { sheetOf } from '../apps/web/src/room/history/spreadsheet.ts';

const textOf = (node) =>
  [node]
    .flat()
    .map((part) => (part?.props ? textOf(part.props.children) : part || ''))
    .join('');

/** Every hint on the way through the March. */
const HINTS = PLAZAS.flatMap((plaza) => {
  const moves = { ...NO_MOVES, eggs: [], marks: [] };
  const hints = [];
  for (let position = positionOf(plaza, moves); !position.end; position = positionOf(plaza, moves)) {
    const hint = hintFor(position);
    hints.push({ hint, known: position.known });
    moves[hint.finds === 'clear' ? 'marks' : 'eggs'].push(...hint.cells);
  }
  return hints;
});

describe.each(translatedLanguages())('in %s', (language) => {
  async function translated(say) {
    await speak('en');
    const english = await say();
    await speak(language);
    const words = await say();
    return { words, leftInEnglish: words.filter((text, index) => !text || text === english[index]) };
  }

  test('every hint of the March is a whole sentence', async () => {
    const { words, leftInEnglish } = await translated(() =>
      HINTS.flatMap((props) => [false, true].map((saysWhy) => textOf(HintWords({ ...props, saysWhy })))),
    );
    expect(words.length).toBeGreaterThan(PLAZAS.length);
    expect(leftInEnglish).toEqual([]);
    expect(words.filter((text) => /[<>{}#]|undefined|NaN/.test(text))).toEqual([]);
  });

  test('Karel’s advice keeps the code that it suggests', async () => {
    const example = "it's() { … }";
    const advise = () => Object.values(ADVICE).map((word) => word({ word: '{', example }));
    const codeIn = (text) => [text.includes(example), text.match(/\b[a-z]\w+\(\)/g)];
    await speak('en');
    const english = advise();
    const { words, leftInEnglish } = await translated(advise);
    expect(leftInEnglish).toEqual([]);
    expect(words.map(codeIn)).toEqual(english.map(codeIn));
  });

  test('the results’ CSV has headings of its own, no two alike', async () => {
    const { words, leftInEnglish } = await translated(async () => (await sheetOf([], []))[0]);
    expect(leftInEnglish.length).toBeLessThan(words.length / 3);
    expect([...new Set(words)]).toEqual(words);
  });

  test('a link’s preview is translated', () => {
    const html = readFileSync('apps/web/index.html', 'utf8');
    const preview = (page) => page.match(/og:description"\s+content="(.+?)"/)[1];
    const page = translatedHtml(html, language, translator(language));
    expect(page).toContain(`<html lang="${language}">`);
    expect(preview(page)).not.toBe(preview(html));
  });

  test('the suggested names are not the English ones', () => {
    const english = suggestedNames('en');
    expect(suggestedNames(language).filter((name) => english.includes(name))).toEqual([]);
  });
});

test.each([
  ['avançar()', 'move()'],
  ['tournerGauche()', 'turnLeft()'],
  ['wiederhole (3) { move() }', 'repeat (3) { … }'],
])('a pupil who writes %s is shown %s', (source, example) => {
  expect(adviseOn(source, [])).toMatchObject({ example });
});
