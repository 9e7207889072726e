import type { Cause } from './sentences.ts';

export interface Meaning {
  cause: Cause;
  example: string;
}

/** What `turn_left`, `Turn-Left` and `turn left` have in common. */
export function squashed(words: string): string {
  return words
    .normalize('NFD')
    .replace(/[\p{M}\s_-]/gu, '')
    .toLowerCase();
}

function table(rows: [Cause, example: string, words: string][]): ReadonlyMap<string, Meaning> {
  return new Map(
    rows.flatMap(([cause, example, words]) => words.split(' ').map((word) => [squashed(word), { cause, example }])),
  );
}

/** Keywords of other languages. They are matched exactly, or `far` would be taken for `for`. */
export const FOREIGN_KEYWORDS = table([
  ['function-word', '', 'function def void func fn fun define procedure sub función método public private static'],
  ['function-word', '', 'define-new-instruction define-nueva-instrucción'],
  ['not-needed', '', 'import from include package using class program turnOff apágate iniciar-programa'],
  ['not-needed', '', 'beginning-of-program beginning-of-execution inicia-ejecución'],
  [
    'use-repeat',
    'repeat (3) { … }',
    'for forEach loop iterate times forever repetir repite para repita répéter répète wiederhole',
  ],
  ['other-name', 'while (…) { … }', 'do mientras enquanto tantque solange'],
  ['other-name', 'while (!…) { … }', 'until hasta'],
  ['other-name', 'if (…) { … }', 'si when se wenn'],
  ['other-name', 'else { … }', 'sino otherwise senão sinon sonst'],
  ['other-name', 'else if (…) { … }', 'elif elsif elseif'],
  ['variable', '', 'var let const int boolean bool float double string'],
  ['printing', '', 'print println printf console System alert echo cout imprimir'],
  ['jump', '', 'return break continue pass goto exit stop'],
  ['block-word', '', 'begin end endif endwhile then done fi inicio fin entonces'],
  ['help', '', 'help ayuda ajuda aide hilfe'],
  ['reset', '', 'reset restart reiniciar'],
]);

/** What other Karels, and guesses, call the robot's commands. */
export const FOREIGN_COMMANDS = table([
  ['other-name', 'move()', 'forward moveForward goForward step walk go avanza avanzar mover'],
  ['other-name', 'move()', 'andar avançar avancer avance gehen gehe schritt vorwärts'],
  ['other-name', 'turnLeft()', 'virar virarEsquerda esquerda tourner tournerGauche gauche drehen linksDrehen links'],
  ['other-name', 'turnLeft()', 'left turn rotate giraIzquierda girarIzquierda girar izquierda'],
  ['other-name', 'pickRock()', 'pick pickUp pickUpRock take takeRock getRock grab collect pickBeeper takeBall'],
  ['other-name', 'pickRock()', 'cogeZumbador recoger recogerRoca pegar prendre ramasser nehmen aufheben'],
  ['other-name', 'putRock()', 'put drop dropRock placeRock fill fillTrap putBeeper putBall dejaZumbador tapar'],
  ['other-name', 'putRock()', 'poser legen hinlegen'],
  ['other-name', 'showInformation()', 'info showInfo datos'],
  ['right-turn', 'turnRight() { repeat (3) { turnLeft() } }', 'turnRight right giraDerecha girarDerecha derecha'],
  ['right-turn', 'turnRight() { repeat (3) { turnLeft() } }', 'virarDireita direita tournerDroite droite rechts'],
  ['only-forward', '', 'turnAround turnBack back backward moveBack moveBackward goBack mediaVuelta retroceder'],
  ['only-ahead', '', 'moveLeft moveRight moveUp moveDown up down'],
]);

export const FOREIGN_TESTS = table([
  ['other-name', '!noRockPresent()', 'rockPresent rocksPresent rockAhead isRock beeperPresent beepersPresent'],
  ['other-name', '!noRockPresent()', 'ballsPresent nextToABeeper juntoAZumbador hayRoca'],
  ['other-name', 'noRockPresent()', 'noRockAhead notRockPresent noBeepersPresent noBallsPresent notNextToABeeper'],
  ['other-name', '!noRockInBag()', 'rockInBag rocksInBag hasRock beepersInBag anyBeepersInBeeperBag'],
  ['other-name', 'noRockInBag()', 'bagIsEmpty bagEmpty notRockInBag noBeepersInBag noBeepersInBeeperBag'],
  ['other-name', 'trapAhead()', 'trapPresent isTrap hayTrampa'],
  ['other-name', '!trapAhead()', 'noTrapAhead notTrapAhead noTrapPresent noTrap'],
  ['other-name', 'frontIsClear()', 'frontClear isClear canMove frontIsNotBlocked noWallAhead frenteLibre'],
  [
    'other-name',
    '!frontIsClear()',
    'frontIsBlocked frontIsNotClear notFrontIsClear noFrontIsClear wallAhead frenteBloqueado',
  ],
  ['only-ahead', '', 'leftIsClear rightIsClear leftIsBlocked rightIsBlocked izquierdaLibre derechaLibre'],
  ['only-ahead', '', 'facingNorth facingSouth facingEast facingWest notFacingNorth'],
  ['constant', '', 'true false verdadero falso'],
]);
