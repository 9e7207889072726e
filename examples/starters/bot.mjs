// A first bot for the egg battle: oscurilandia arena "node bot.mjs" easy
import { createInterface } from 'node:readline';

/** How much we want to throw at this cell. Make this smarter! */
function appeal(_view, _cell) {
  return 0;
}

function choose(view, you) {
  // Between the rounds of a tour.
  if (view.choice?.player === you) return { type: 'choosePlace', place: view.choice.places[0] };

  // The board is a string for each row, with a "." where no egg has landed.
  const cells = view.board.flatMap((signs, row) =>
    [...signs].flatMap((sign, column) => (sign === '.' ? [{ row, column }] : [])),
  );
  const appeals = cells.map((cell) => appeal(view, cell));
  const most = Math.max(...appeals);
  const best = cells.filter((_, index) => appeals[index] === most);
  return best.length > 0 ? { type: 'throw', ...best[Math.floor(random() * best.length)] } : null;
}

/** Math.random takes no seed, and without one the arena could not repeat a match. */
function random() {
  seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
  return seed / 2 ** 32;
}

let match;
let seed;
for await (const line of createInterface({ input: process.stdin })) {
  const turn = JSON.parse(line);
  if (turn.match !== match) ({ match, seed } = turn);
  // Only moves go to standard output. For notes, use console.error.
  console.log(JSON.stringify(choose(turn.view, turn.you)));
}
