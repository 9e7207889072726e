import { adviseOn, wordAdvice } from '@oscurilandia/core/games/karel';
import { expect, test } from 'vitest';
import { speak } from '../../../language/catalogs.ts';
import { ADVICE } from './advice.ts';
import { wordMistake } from './mistakes.ts';

/**
 * A mistake with its place between ⟦ and ⟧, its cause, and the cure as it is told in English and in Spanish.
 */
const MISTAKES = [
  // Slips
  ['move()\r\n  ⟦mvoe⟧()', 'misspelt', 'move', 'move'],
  ['⟦turn_left⟧()', 'misspelt', 'turnLeft', 'turnLeft'],
  ['⟦turn left⟧', 'misspelt', 'turnLeft', 'turnLeft'],
  ['⟦whlie⟧ (trapAhead()) {}', 'misspelt', 'while', 'while'],
  ['⟦repet⟧ (3) { move() }', 'misspelt', 'repeat', 'repeat'],
  ['⟦pickRocks⟧()', 'misspelt', 'pickRock', 'pickRock'],
  ['climb() {}\n⟦clim⟧()', 'misspelt', 'climb', 'climb'],
  ['if (⟦trapAhed⟧()) {}', 'misspelt', 'trapAhead', 'trapAhead'],
  ['⟦dance⟧()', 'undefined', 'dance() { … }', 'dance() { … }'],
  ['⟦constructor⟧()', 'undefined', 'teach it', 'enseñárselo'],
  ['if (⟦isSunny⟧()) {}', 'unknown-test', 'frontIsClear()', 'frontIsClear()'],
  ['if (⟦move⟧()) {}', 'not-a-test', 'trapAhead()', 'trapAhead()'],
  ['⟦help⟧', 'help', 'Type help', 'Escribe ayuda'],
  ['move()\n⟦reset⟧()', 'reset', 'command line', 'línea de órdenes'],
  // Other Karels
  ['⟦turnRight⟧()', 'right-turn', 'repeat (3) { turnLeft() }', 'repeat (3) { turnLeft() }'],
  ['⟦turnRigth⟧()', 'right-turn', 'only turns left', 'solo gira a la izquierda'],
  ['⟦turn right⟧', 'right-turn', 'turnRight() {', 'turnRight() {'],
  ['⟦turnAround⟧()', 'only-forward', 'repeat (2)', 'repeat (2)'],
  ['⟦pickBeeper⟧()', 'other-name', 'pickRock()', 'pickRock()'],
  ['⟦put_beeper⟧()', 'other-name', 'putRock()', 'putRock()'],
  ['⟦takeBall⟧();', 'other-name', 'pickRock()', 'pickRock()'],
  ['⟦gira-izquierda⟧;', 'other-name', 'turnLeft()', 'turnLeft()'],
  ['⟦avanza⟧;', 'other-name', 'move()', 'move()'],
  ['⟦moveUp⟧()', 'only-ahead', 'turnLeft()', 'turnLeft()'],
  ['⟦rockPresent⟧()', 'other-name', '!noRockPresent()', '!noRockPresent()'],
  ['if (⟦rockPresnt⟧()) {}', 'other-name', '!noRockPresent()', '!noRockPresent()'],
  ['while (⟦beepersPresent⟧()) {}', 'other-name', '!noRockPresent()', '!noRockPresent()'],
  ['if (⟦front_is_blocked⟧()) {}', 'other-name', '!frontIsClear()', '!frontIsClear()'],
  ['if (⟦rockInBag⟧()) {}', 'other-name', '!noRockInBag()', '!noRockInBag()'],
  ['if (⟦noTrapAhead⟧()) {}', 'other-name', '!trapAhead()', '!trapAhead()'],
  ['if (⟦leftIsClear⟧()) {}', 'only-ahead', 'Turn it first', 'Gíralo primero'],
  ['⟦ITERATE⟧ 3 TIMES', 'use-repeat', 'repeat (3) { … }', 'repeat (3) { … }'],
  ['⟦DEFINE-NEW-INSTRUCTION⟧ climb AS', 'function-word', 'climb() { … }', 'climb() { … }'],
  ['move()\n⟦turnOff⟧()', 'not-needed', 'Delete it', 'Bórralo'],
  ['repeat (2) ⟦BEGIN⟧ move() END', 'braces', 'repeat (…) { move() }', 'repeat (…) { move() }'],
  ['move()\n⟦end⟧', 'block-word', 'close with “}”', 'cierran con «}»'],
  // Python
  ['⟦def⟧ goUp():\n  move()', 'function-word', 'goUp() { … }', 'goUp() { … }'],
  ['turn_right()\n⟦def⟧ turn_right():\n  turnLeft()', 'function-word', 'turn_right() { … }', 'turn_right() { … }'],
  ['⟦hop⟧():\n  move()', 'bad-definition', 'hop() { … }', 'hop() { … }'],
  ['⟦for⟧ i in range(4):\n  move()', 'use-repeat', 'repeat (3)', 'repeat (3)'],
  ['⟦while⟧ frontIsClear():', 'brackets', 'while (frontIsClear()) { … }', 'while (frontIsClear()) { … }'],
  ['⟦if⟧ not trapAhead():', 'brackets', 'if (!trapAhead()) { … }', 'if (!trapAhead()) { … }'],
  ['if (trapAhead())⟦:⟧\n  putRock()', 'braces', 'if (…) { move() }', 'if (…) { move() }'],
  ['if (⟦not⟧ trapAhead()) {}', 'other-name', 'written !', 'escribe !'],
  ['while ⟦True⟧:', 'constant', 'repeat (99)', 'repeat (99)'],
  ['if (trapAhead()) {}\n⟦elif⟧ (frontIsClear()) {}', 'other-name', 'else if', 'else if'],
  ['if (trapAhead() ⟦and⟧ noRockInBag()) {}', 'two-tests', 'inside another', 'dentro de otro'],
  ['move() ⟦#⟧ one step', 'comment', '//', '//'],
  ['⟦from⟧ karel import *', 'not-needed', 'Delete it', 'Bórralo'],
  ['⟦print⟧("hi")', 'printing', 'showInformation()', 'showInformation()'],
  ['⟦steps⟧ = 3', 'variable', 'repeat (3)', 'repeat (3)'],
  ['turnLeft() ⟦*⟧ 3', 'use-repeat', 'repeat (3) { turnLeft() }', 'repeat (3) { turnLeft() }'],
  // Java and JavaScript
  ['⟦function⟧ hop() { move() }', 'function-word', 'hop() { … }', 'hop() { … }'],
  ['⟦public⟧ void run() {\n}', 'function-word', 'run() { … }', 'run() { … }'],
  ['⟦public⟧ class Mine extends Karel {\n}', 'not-needed', 'only the commands', 'solo las órdenes'],
  ['⟦const⟧ goUp = () => { move() }', 'bad-definition', 'goUp() { … }', 'goUp() { … }'],
  ['hop(⟦n⟧) { move(n) }', 'parameter', 'hop() { … }', 'hop() { … }'],
  ['⟦for⟧ (int i = 0; i < 4; i++) { move(); }', 'use-repeat', 'repeat (3)', 'repeat (3)'],
  ['⟦let⟧ i = 0', 'variable', 'no variables', 'No hay variables'],
  ['while (⟦i⟧ < 3) {}', 'variable', 'repeat (3)', 'repeat (3)'],
  ['while (⟦true⟧) { move() }', 'constant', 'Use a test', 'Usa una condición'],
  ['⟦do⟧ { move() } while (frontIsClear())', 'other-name', 'while (…)', 'while (…)'],
  ['if (trapAhead() ⟦=⟧= true) {}', 'comparison', 'Write it alone', 'Escríbela sola'],
  ['if (trapAhead() ⟦|⟧| noRockInBag()) {}', 'two-tests', 'else if', 'else if'],
  ['while (frontIsClear()) { ⟦break⟧ }', 'jump', 'if (…)', 'if (…)'],
  ['⟦karel⟧.turnLeft()', 'object', 'Write turnLeft()', 'Escribe turnLeft()'],
  ['⟦console⟧.log(1)', 'printing', 'showInformation()', 'showInformation()'],
  ['⟦/⟧* up */ move()', 'comment', '//', '//'],
  ['repeat (3)⟦;⟧ { move() }', 'semicolon', 'Delete it', 'Bórralo'],
  ['if (trapAhead()) {}⟦;⟧ else {}', 'semicolon', 'Delete it', 'Bórralo'],
  ['if (trapAhead()) ⟦putRock⟧();', 'braces', 'between braces', 'entre llaves'],
  // Brackets and braces
  ['⟦move⟧\nmove()', 'brackets', 'Write move()', 'Escribe move()'],
  ['⟦move⟧ 4', 'brackets', 'move(4)', 'move(4)'],
  ['⟦move4⟧', 'brackets', 'move(4)', 'move(4)'],
  ['⟦repeat⟧ 8 {}', 'brackets', 'repeat (8) { … }', 'repeat (8) { … }'],
  ['if (⟦trapAhead⟧) {}', 'brackets', 'trapAhead()', 'trapAhead()'],
  ['hop()\n⟦hop⟧ { move() }', 'bad-definition', 'hop() { … }', 'hop() { … }'],
  ['move()⟦)⟧', 'extra-bracket', 'Delete it', 'Bórralo'],
  ['if (trapAhead())⟦)⟧ {}', 'extra-bracket', 'Delete it', 'Bórralo'],
  ['move⟦(⟧\nturnLeft()', 'unclosed-bracket', 'Add its “)”', 'Añade su «)»'],
  ['move⟦(⟧', 'unclosed-bracket', 'Add its “)”', 'Añade su «)»'],
  ['turnLeft⟦(⟧\nmove()', 'unclosed-bracket', 'Add its “)”', 'Añade su «)»'],
  ['while ⟦(⟧frontIsClear() { move() }', 'unclosed-bracket', 'Add its “)”', 'Añade su «)»'],
  ['repeat (2) { move() }\n⟦}⟧', 'extra-brace', 'Delete it', 'Bórrala'],
  ['repeat (2) ⟦{⟧\n  move()', 'unclosed-block', 'Add a “}”', 'Añade una «}»'],
  ['repeat (2) {\n  if (trapAhead()) ⟦{⟧\n    putRock()\n  move()\n}', 'unclosed-block', 'Add a “}”', 'Añade una «}»'],
  ['repeat (2⟦)⟧\n  move()', 'braces', 'repeat (…) { move() }', 'repeat (…) { move() }'],
  ['⟦{⟧ move() }', 'stray-block', 'Delete them', 'Bórralas'],
  ['move()\n⟦else⟧ { move() }', 'stray-else', 'after the “}” of an if', 'después de la «}» de un if'],
  ['if (trapAhead()) {\n  putRock()\n⟦else⟧ {}', 'else-inside-if', '} else {', '} else {'],
  ['if (trapAhead()) {} ⟦else⟧ (frontIsClear()) {}', 'else-with-test', 'else if', 'else if'],
  ['⟦trapAhead⟧() { putRock() }', 'test-with-block', 'if (trapAhead())', 'if (trapAhead())'],
  ['while (⟦)⟧ {}', 'needs-test', 'frontIsClear()', 'frontIsClear()'],
  // Numbers, separators and definitions
  ['turnLeft(⟦3⟧)', 'takes-no-count', 'repeat (3) { turnLeft() }', 'repeat (3) { turnLeft() }'],
  ['turnLeft(⟦90⟧)', 'takes-nothing', 'Write turnLeft()', 'Escribe turnLeft()'],
  ['move(⟦-1⟧)', 'only-forward', 'repeat (2)', 'repeat (2)'],
  ['move(⟦1.5⟧)', 'whole-number', 'move(3)', 'move(3)'],
  ['move(⟦three⟧)', 'whole-number', 'in digits', 'en cifras'],
  ['repeat (3 ⟦times⟧) {}', 'whole-number', 'repeat (3)', 'repeat (3)'],
  ['repeat (⟦frontIsClear⟧()) {}', 'use-while', 'while (…)', 'while (…)'],
  ['while (⟦5⟧) {}', 'use-repeat', 'repeat (5)', 'repeat (5)'],
  ['move() ⟦move⟧()', 'separator', '“;”', '«;»'],
  ['move()⟦,⟧ move()', 'separator', 'own line', 'propia línea'],
  ['⟦1.⟧ move()', 'stray-symbol', 'Delete it', 'Bórralo'],
  ['⟦move⟧() { move() }', 'name-taken', 'another name', 'otro nombre'],
  ['hop() {} ⟦hop⟧() {}', 'defined-twice', 'Rename one', 'Renombra una'],
  ['a() {\n  move()\n⟦b⟧() {}', 'nested-function', 'missing “}”', '«}» que falta'],
  [`⟦${'f'.repeat(41)}⟧()`, 'name-too-long', '40', '40'],
];

test.each(MISTAKES)('%j is explained as %s', async (marked, cause, english, spanish) => {
  const [before, word] = marked.split(/[⟦⟧]/);
  const lines = before.split('\n');
  const advice = adviseOn(marked.replace(/[⟦⟧]/g, ''), []);
  expect(advice).toMatchObject({ cause, line: lines.length, column: lines.at(-1).length + 1, length: word.length });
  await speak('en');
  expect(wordMistake(advice)).toContain(english);
  await speak('es');
  expect(wordMistake(advice)).toContain(spanish);
});

test('the page and the terminal give the same advice in English', async () => {
  await speak('en');
  for (const [cause, word] of Object.entries(ADVICE)) {
    const advice = { cause, word: '{', example: "it's() { … }" };
    expect(word(advice)).toBe(wordAdvice(advice));
  }
});
