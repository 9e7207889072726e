// A first bot for the egg battle: oscurilandia arena "node bot.mjs" easy
import { createInterface } from 'node:readline';

/** How much we want to throw at each cell. Make this smarter! */
function rate(_view, cells) {
  return cells.map(() => 0);
}

function choose(view, you) {
  // Between the rounds of a tour.
  if (view.choice?.player === you) return { type: 'choosePlace', place: view.choice.places[0] };

  // The board is a string for each row, with a "." where no egg has landed.
  const cells = view.board.flatMap((signs, row) =>
    [...signs].flatMap((sign, column) => (sign === '.' ? [{ row, column }] : [])),
  );
  if (cells.length === 0 || view.stage === 'parking') return null; // Hide and seek parks for us.
  const best = rate(view, cells)
    .map((rating, index) => ({ cell: cells[index], rating, luck: random() }))
    .sort((a, b) => b.rating - a.rating || b.luck - a.luck)
    .map(({ cell }) => cell);
  // Hide and seek takes several cells at once.
  if (view.stage === 'aiming') return { type: 'aim', cells: best.slice(0, view.picksAllowed) };
  return { type: 'throw', ...best[0] };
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
