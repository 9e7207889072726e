import fc from 'fast-check';
import { expect, test } from 'vitest';
import { afterMove, legalMoves } from './moves.ts';
import { packMove, SearchBoard } from './search-board.ts';
import { crowdedPositions } from './testing/positions.ts';

const living = (fighters) => fighters.filter(({ hp }) => hp > 0).map((fighter) => ({ ...fighter }));
const seen = (board) => ({
  own: living(board.own),
  enemy: living(board.enemy),
  quietMoves: board.quietMoves,
  moves: board.moves(),
});
const totalHp = (pieces) => pieces.reduce((total, { hp }) => total + hp, 0);

test('the search board follows the rules, move after move, and takes each move back', () => {
  function follow(board, pieces, [player, other], [choice, ...choices]) {
    const moves = legalMoves(pieces, player);
    expect(board.moves().sort()).toEqual(moves.map(packMove).sort());
    if (choice === undefined || moves.length === 0) return;

    const before = seen(board);
    const move = moves[choice % moves.length];
    const after = afterMove(pieces, player, move);
    const quietMoves = totalHp(after) < totalHp(pieces) ? 0 : before.quietMoves + 1;
    board.trying(packMove(move), () => {
      expect(seen(board)).toEqual(seen(new SearchBoard(after, other, quietMoves)));
      follow(board, after, [other, player], choices);
    });
    expect(seen(board)).toEqual(before);
  }

  fc.assert(
    fc.property(crowdedPositions, fc.array(fc.nat(), { minLength: 4, maxLength: 6 }), (pieces, choices) =>
      follow(new SearchBoard(pieces, 'ana', 5), pieces, ['ana', 'bo'], choices),
    ),
  );
});
