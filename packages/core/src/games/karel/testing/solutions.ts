const LEFT = 'turnLeft();';
const RIGHT = 'repeat (3) { turnLeft() }';
const TURN_RIGHT = 'turnRight() { repeat (3) { turnLeft() } }';

export const SOLUTIONS: Record<string, string> = {
  'first-rock': 'move(4); pickRock()',
  corner: `move(); ${LEFT} move(); ${RIGHT} move(3); pickRock()`,
  trap: `move(2); ${LEFT} move(2); pickRock(); ${RIGHT} move(); putRock(); move(4); ${LEFT} move(); pickRock()`,
  row: 'repeat (8) { pickRock(); move() }',
  plaza: 'repeat (4) { move(2); pickRock(); move(4); turnLeft() }',
  spiral: 'while (noRockPresent()) { turnLeft(); while (frontIsClear()) { move() } } pickRock()',
  litter: 'repeat (11) { if (!noRockPresent()) { pickRock() } move() }',
  potholes: `repeat (22) {
    if (trapAhead()) { putRock() } else if (!noRockPresent()) { pickRock() }
    if (frontIsClear()) { move() } else { turnLeft() }
  }`,
  stairs: `${TURN_RIGHT} repeat (5) { turnLeft(); move(); turnRight(); pickRock(); move() }`,
  harvest: `${TURN_RIGHT}
    clearRow() { repeat (5) { pickRock(); move() } move() }
    thereAndBack() { clearRow(); turnLeft(); move(); turnLeft(); clearRow() }
    thereAndBack(); turnRight(); move(); turnRight(); thereAndBack()`,
  maze: `${TURN_RIGHT}
    faceOpening() { turnRight(); while (!frontIsClear()) { if (noRockPresent()) { turnLeft() } else { pickRock() } } }
    while (noRockInBag()) { faceOpening(); move() }`,
};
