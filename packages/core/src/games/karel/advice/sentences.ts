import { TEST_NAMES } from '../language/names.ts';

const TESTS = TEST_NAMES.map((name) => `${name}()`).join(', ');

/** Each says the cause and then the cure, in English and in Spanish. The page and the terminal share them. */
const SENTENCES = {
  misspelt: ['“{word}” is not known. Did you mean “{example}”?', 'No existe «{word}». ¿Quisiste decir «{example}»?'],
  'other-name': ['Here “{word}” is written {example}', 'Aquí «{word}» se escribe {example}'],
  undefined: [
    '“{word}” is not known. To teach it to the robot, write {example}',
    'No existe «{word}». Para enseñárselo al robot, escribe {example}',
  ],
  'unknown-test': [
    `“{word}” is not known. The tests are ${TESTS}.`,
    `No existe «{word}». Las condiciones son ${TESTS}.`,
  ],
  'not-a-test': [`“{word}” is not a test. The tests are ${TESTS}.`, `«{word}» no es una condición. Usa ${TESTS}.`],
  'right-turn': [
    'The robot only turns left. Teach it to turn right: {example}',
    'El robot solo gira a la izquierda. Enséñale a girar a la derecha: {example}',
  ],
  'only-forward': [
    'The robot only goes forward. To turn it round, write repeat (2) { turnLeft() }',
    'El robot solo avanza. Para darle media vuelta, escribe repeat (2) { turnLeft() }',
  ],
  'only-ahead': [
    'The robot only sees and moves straight ahead. Turn it first, with turnLeft()',
    'El robot solo ve y avanza hacia delante. Gíralo primero, con turnLeft()',
  ],
  'function-word': [
    'A function needs no “{word}”. Write {example}',
    'Una función no lleva «{word}». Escribe {example}',
  ],
  'bad-definition': [
    'A function is a name, brackets and braces: {example}',
    'Una función es un nombre, paréntesis y llaves: {example}',
  ],
  parameter: ['Functions take no parameters. Write {example}', 'Las funciones no llevan parámetros. Escribe {example}'],
  'not-needed': [
    '“{word}” is not needed. Delete it, and keep only the commands.',
    '«{word}» no hace falta. Bórralo y deja solo las órdenes.',
  ],
  'use-repeat': ['To do something several times, write {example}', 'Para hacer algo varias veces, escribe {example}'],
  'use-while': [
    'A number goes here. To go on while a test is true, write while (…) { … }',
    'Aquí va un número. Para seguir mientras se cumpla algo, escribe while (…) { … }',
  ],
  variable: [
    'There are no variables. To count, write repeat (3) { … }',
    'No hay variables. Para contar, escribe repeat (3) { … }',
  ],
  printing: [
    'There is no “{word}”. To see something, write showInformation(), or a test on its own line.',
    'No existe «{word}». Para ver algo, escribe showInformation(), o una condición sola en su línea.',
  ],
  jump: [
    'There is no “{word}”: a block runs to its end. Delete it, or put the rest inside if (…) { … }',
    'No existe «{word}»: un bloque corre hasta su final. Bórralo, o pon el resto dentro de if (…) { … }',
  ],
  'block-word': [
    'Blocks need no “{word}”. They open with “{” and close with “}”.',
    'Los bloques no llevan «{word}». Se abren con «{» y se cierran con «}».',
  ],
  object: ['Leave out “{word}” and the dot. Write {example}', 'Quita «{word}» y el punto. Escribe {example}'],
  help: [
    '“{word}” is not a command. Type help in the command line to see them all.',
    '«{word}» no es una orden. Escribe ayuda en la línea de órdenes para verlas todas.',
  ],
  reset: [
    'A program cannot reset the stage. Delete “{word}”, or type reset in the command line.',
    'Un programa no puede reiniciar el nivel. Borra «{word}», o escribe reset en la línea de órdenes.',
  ],
  constant: [
    'There is no “{word}”. Use a test such as frontIsClear(), or repeat (99) { … }',
    'No existe «{word}». Usa una condición como frontIsClear(), o repeat (99) { … }',
  ],
  'two-tests': [
    'Only one test fits here. For both, put one if inside another. For either, use else if.',
    'Aquí cabe una sola condición. Para las dos, pon un if dentro de otro. Para cualquiera, usa else if.',
  ],
  comparison: [
    'A test is not compared with anything. Write it alone, or with “!” before it for the opposite.',
    'Una condición no se compara con nada. Escríbela sola, o con «!» delante para lo contrario.',
  ],
  'needs-test': [
    'A test is missing between the brackets, such as frontIsClear()',
    'Falta una condición entre los paréntesis, como frontIsClear()',
  ],
  'test-with-block': [
    'A test needs “if” or “while” before it: {example}',
    'Una condición necesita «if» o «while» delante: {example}',
  ],
  brackets: ['Round brackets are missing. Write {example}', 'Faltan los paréntesis. Escribe {example}'],
  braces: [
    'What is to run goes between braces, as in {example}',
    'Lo que se ejecuta va entre llaves, como en {example}',
  ],
  'unclosed-bracket': ['This “(” is never closed. Add its “)”.', 'Este «(» nunca se cierra. Añade su «)».'],
  'unclosed-block': [
    'This “{” is never closed. Add a “}” after its last command.',
    'Esta «{» nunca se cierra. Añade una «}» tras su última orden.',
  ],
  'extra-bracket': ['This “)” closes nothing. Delete it.', 'Este «)» no cierra nada. Bórralo.'],
  'extra-brace': [
    'This “}” closes nothing. Delete it, or add its “{”.',
    'Esta «}» no cierra nada. Bórrala, o añade su «{».',
  ],
  'stray-block': [
    'These braces belong to nothing. Delete them, or put repeat (3), if (…) or while (…) before them.',
    'Estas llaves no son de nadie. Bórralas, o pon repeat (3), if (…) o while (…) delante.',
  ],
  'stray-else': [
    '“else” has no “if”. Put it right after the “}” of an if.',
    'Este «else» no tiene «if». Ponlo justo después de la «}» de un if.',
  ],
  'else-inside-if': [
    'The if is still open. Close it first: } else {',
    'El if sigue abierto. Ciérralo primero: } else {',
  ],
  'else-with-test': [
    '“else” takes no test. For another test, write else if (…) { … }',
    '«else» no lleva condición. Para otra condición, escribe else if (…) { … }',
  ],
  semicolon: [
    'This “;” ends the statement too soon. Delete it.',
    'Este «;» corta la instrucción antes de tiempo. Bórralo.',
  ],
  separator: [
    'Put each command on its own line, or a “;” between them.',
    'Pon cada orden en su propia línea, o sepáralas con «;».',
  ],
  'takes-nothing': [
    'Nothing goes between these brackets. Write {example}',
    'Entre estos paréntesis no va nada. Escribe {example}',
  ],
  'takes-no-count': ['“{word}” takes no number. Write {example}', '«{word}» no lleva número. Escribe {example}'],
  'whole-number': [
    'One whole number goes here, in digits, as in {example}',
    'Aquí va un solo número entero, en cifras, como en {example}',
  ],
  comment: [
    'A comment starts with // and runs to the end of its line.',
    'Un comentario empieza con // y llega hasta el final de su línea.',
  ],
  'stray-symbol': ['“{word}” has no meaning here. Delete it.', '«{word}» no significa nada aquí. Bórralo.'],
  'name-taken': [
    '“{word}” is part of the language. To use it, delete the braces. To make a function, pick another name.',
    '«{word}» es parte del lenguaje. Para usarlo, borra las llaves. Para crear una función, elige otro nombre.',
  ],
  'defined-twice': [
    '“{word}” is defined twice. Rename one, or, to call it, leave out the braces.',
    '«{word}» está definida dos veces. Renombra una o, para llamarla, quita las llaves.',
  ],
  'nested-function': [
    '“{word}” is defined inside a block. Move it out, or add the missing “}” above it.',
    '«{word}» está definida dentro de un bloque. Sácala, o añade la «}» que falta más arriba.',
  ],
  'too-long': [
    'The program is longer than {word} characters. Shorten it with repeat or a function.',
    'El programa tiene más de {word} caracteres. Acórtalo con repeat o con una función.',
  ],
  'too-deep': [
    'More than {word} levels of nesting. Move some into a function.',
    'Hay más de {word} niveles de anidación. Lleva algunos a una función.',
  ],
  'name-too-long': [
    'This name is longer than {word} characters. Shorten it.',
    'Este nombre tiene más de {word} caracteres. Acórtalo.',
  ],
  'too-many-functions': [
    'More than {word} functions. Use one of their names again.',
    'Hay más de {word} funciones. Reutiliza el nombre de alguna.',
  ],
  'functions-too-long': [
    'Your functions add up to more than {word} characters. Define one again, shorter.',
    'Tus funciones suman más de {word} caracteres. Define alguna de nuevo, más corta.',
  ],
} as const satisfies Record<string, readonly [en: string, es: string]>;

export type Cause = keyof typeof SENTENCES;

export function wordAdvice(advice: { cause: Cause; word: string; example: string }, language: 'en' | 'es'): string {
  const [en, es] = SENTENCES[advice.cause];
  return (language === 'en' ? en : es).replace(/\{(word|example)\}/g, (_, field: 'word' | 'example') => advice[field]);
}
