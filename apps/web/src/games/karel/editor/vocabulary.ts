import { type BuiltInName, COMMAND_NAMES, TEST_NAMES } from '@oscurilandia/core/games/karel';
import { translated } from '../../../language/language.ts';

export interface Word {
  name: BuiltInName | 'function';
  kind: 'command' | 'test' | 'block';
  /** As the reference shows it. */
  form: string;
  /** As it is inserted: a CodeMirror snippet, in which `#{}` is a place to fill in. */
  template: string;
}

const BODY = '{\n\t#{}\n}';

export const WORDS: readonly Word[] = [
  ...COMMAND_NAMES.map((name): Word => ({ name, kind: 'command', form: `${name}()`, template: `${name}()` })),
  { name: 'repeat', kind: 'block', form: 'repeat (n) { … }', template: `repeat (#{1:2}) ${BODY}` },
  { name: 'while', kind: 'block', form: 'while (…) { … }', template: `while (#{frontIsClear()}) ${BODY}` },
  { name: 'if', kind: 'block', form: 'if (…) { … }', template: `if (#{frontIsClear()}) ${BODY}` },
  { name: 'else', kind: 'block', form: 'else { … }', template: `else ${BODY}` },
  { name: 'function', kind: 'block', form: 'turnRight() { … }', template: `#{turnRight}() ${BODY}` },
  ...TEST_NAMES.map((name): Word => ({ name, kind: 'test', form: `${name}()`, template: `${name}()` })),
];

export const meanings = translated<Record<Word['name'], string>>({
  en: {
    move: 'One cell ahead. move(3) goes three.',
    turnLeft: 'A quarter turn to the left.',
    pickRock: 'Takes the rock ahead.',
    putRock: 'Fills the trap ahead with a rock from the bag.',
    showInformation: 'Counts rocks and traps, and tells how far the nearest rock is.',
    repeat: 'Runs the block n times.',
    while: 'Runs the block for as long as the test is true.',
    if: 'Runs the block if the test is true. A ! before a test turns it round.',
    else: 'After an if: runs when its test was false.',
    function: 'A command of your own, by any name. It lasts for the match.',
    noRockPresent: 'True unless a rock or a filled trap is ahead.',
    noRockInBag: 'True if the bag is empty.',
    trapAhead: 'True if an open trap is ahead.',
    frontIsClear: 'True if a step ahead is safe.',
  },
  es: {
    move: 'Avanza una casilla. move(3) avanza tres.',
    turnLeft: 'Un cuarto de vuelta a la izquierda.',
    pickRock: 'Recoge la roca que tiene delante.',
    putRock: 'Tapa la trampa de delante con una roca de la bolsa.',
    showInformation: 'Cuenta rocas y trampas, y dice a qué distancia está la roca más cercana.',
    repeat: 'Repite el bloque n veces.',
    while: 'Repite el bloque mientras se cumpla la condición.',
    if: 'Ejecuta el bloque si se cumple la condición. Un ! delante la invierte.',
    else: 'Tras un if: se ejecuta si su condición no se cumplió.',
    function: 'Una orden tuya, con el nombre que quieras. Dura toda la partida.',
    noRockPresent: 'Se cumple si delante no hay roca ni trampa tapada.',
    noRockInBag: 'Se cumple si la bolsa está vacía.',
    trapAhead: 'Se cumple si delante hay una trampa abierta.',
    frontIsClear: 'Se cumple si es seguro avanzar.',
  },
});
