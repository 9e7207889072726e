import { type Cell, manhattan } from '@oscurilandia/core';
import {
  formatCell,
  formatMove,
  type Move,
  previewMove,
  type SimplewarsView,
} from '@oscurilandia/core/games/simplewars';
import type { Player } from '../tests/support/player.ts';
import { expect, LAPTOP, LIVELY_LAPTOP, PHONE, test } from './support/test.ts';
import type { Visitor } from './support/visitor.ts';

async function viewOf(referee: Player<SimplewarsView>, moveNumber = 1): Promise<SimplewarsView> {
  const { view } = await referee.until((state) => (state.view?.moveNumber ?? 0) >= moveNumber);
  return view as SimplewarsView;
}

function hitsOf({ pieces, turn }: SimplewarsView, move: Move): Cell[] {
  const preview = previewMove(pieces, turn, move);
  return preview.ok ? preview.hits : [];
}

/** The most hits, and otherwise straight at the enemy, so that a match is short. */
function boldestMove(view: SimplewarsView): Move {
  const enemies = view.pieces.filter(({ owner }) => owner !== view.turn);
  const worth = (move: Move) =>
    hitsOf(view, move).length * 100 - Math.min(...enemies.map((enemy) => manhattan(enemy, move.to)));
  return view.moves.reduce((best, move) => (worth(move) > worth(best) ? move : best));
}

const cellOf = (visitor: Visitor, { row, column }: Cell) => visitor.cell(row, column);
const tap = (visitor: Visitor, { row, column }: Cell) => visitor.tap(row, column);
const turnLine = ({ page }: Visitor) => page.locator('.simplewars-turn h2');
const moveList = ({ page }: Visitor) => page.locator('.simplewars-moves li strong');

async function type({ page }: Visitor, text: string): Promise<void> {
  await page.getByRole('textbox').fill(text);
  await page.keyboard.press('Enter');
}

async function pressOn({ page }: Visitor, { row, column }: Cell): Promise<void> {
  const keys = ['Home', 'PageUp', ...Array(row).fill('ArrowDown'), ...Array(column).fill('ArrowRight'), 'Enter'];
  for (const key of keys) await page.keyboard.press(key);
}

test('two friends, one on a phone, fight to the end and start a rematch', async ({ site, visit }) => {
  test.slow();
  const room = await site.createRoom({}, 'simplewars');
  const ana = await (await visit(LAPTOP)).enter(`${site.url}r/${room}`, 'Ana');
  const beto = await (await visit({ ...PHONE, locale: 'es-CL' })).enter(`${site.url}r/${room}`, 'Beto');
  await ana.choose('Your side', 'Zombies');
  await beto.choose('Tu bando', 'Zombis');
  await expect(ana.page.getByText('Both players want the Zombies')).toBeVisible();
  await ana.choose('Your side', 'Soldiers');
  await ana.expectAccessible();
  await ana.photograph('lobby-laptop');
  await beto.photograph('lobby-guest-phone', { fullPage: true });
  await ana.press('Start');

  const referee = await site.join<SimplewarsView>({ room, watch: true });
  let view = await viewOf(referee);
  await expect(turnLine(ana)).toHaveText('Your turn');
  await expect(turnLine(beto)).toHaveText('Mueven Soldados');
  await ana.photograph('opening-laptop');

  const { from } = boldestMove(view);
  await type(ana, `${formatCell(from)}z9`);
  await expect(ana.toast).toContainText('That is off the board');
  await type(ana, 'charge!');
  await expect(ana.toast).toContainText('as in a0c2');
  await type(beto, formatMove(boldestMove(view)));
  await expect(beto.toast).toHaveText('No es tu turno.');
  expect(await viewOf(referee)).toEqual(view);

  const played: string[] = [];
  const awaitMove = async (move: Move) => {
    view = await viewOf(referee, view.moveNumber + 1);
    played.unshift(formatMove(move));
    for (const visitor of [ana, beto]) await expect(moveList(visitor)).toHaveText(played.slice(0, 40));
  };
  await type(ana, ` ${formatMove(boldestMove(view)).toUpperCase()} `);
  await awaitMove(boldestMove(view));
  await type(beto, `${formatCell(boldestMove(view).from)}z9`);
  await expect(beto.toast).toContainText('Eso queda fuera del tablero');

  const photographed = new Set<Visitor>();
  while (!view.result && photographed.size < 2) {
    const mover = view.moveNumber % 2 ? ana : beto;
    const move = boldestMove(view);
    const hits = hitsOf(view, move);
    await tap(mover, move.from);
    const reach = view.moves.filter(({ from }) => manhattan(from, move.from) === 0);
    await expect(mover.page.locator('td[aria-label*="in reach"], td[aria-label*="al alcance"]')).toHaveCount(
      reach.length,
    );
    for (const hit of hits) await expect(cellOf(mover, move.to)).toHaveAccessibleName(new RegExp(formatCell(hit)));
    if (hits.length > 0 && view.moveNumber > 6 && !photographed.has(mover)) {
      photographed.add(mover);
      if (mover === ana) await cellOf(ana, move.to).hover();
      await mover.expectAccessible();
      await mover.photograph(mover === ana ? 'match-laptop' : 'match-phone');
      await mover.expectNoScrolling();
      await expect(mover.page.getByRole('grid')).toBeInViewport({ ratio: 1 });
      await expect(mover.leaderboard.nth(1)).toBeInViewport({ ratio: 1 });
    }
    await tap(mover, move.to);
    if (mover === beto) {
      // A phone's cells are small, so the first tap only writes the move down.
      await expect(beto.page.getByRole('textbox')).toHaveValue(formatMove(move));
      await tap(beto, move.to);
    }
    await awaitMove(move);
    if (view.moveNumber === 6) {
      await beto.page.reload();
      await expect(moveList(beto)).toHaveText(played);
      for (const piece of view.pieces) {
        const kind = piece.kind === 'Soldier' ? 'soldado' : 'zombi';
        await expect(cellOf(beto, piece)).toHaveAccessibleName(new RegExp(`${kind}, ${piece.hp} vida`));
      }
    }
  }
  expect(photographed.size).toBe(2);

  // Each has landed a blow by hand. The rest is played from their second tabs.
  const tabs = await Promise.all([beto, ana].map(async (it) => site.join({ room, token: await it.token() })));
  while (!view.result) {
    expect(await tabs[view.moveNumber % 2].play('move', boldestMove(view))).toMatchObject({ ok: true });
    view = await viewOf(referee, view.moveNumber + 1);
  }

  const anaWon = view.result.winner === view.sides[0]?.player;
  await expect(ana.page.locator('.results h2')).toHaveText(anaWon ? 'You win!' : /Beto. wins!/);
  await expect(ana.page.locator('.results')).toContainText('has no pieces left');
  await ana.expectAccessible();
  await ana.photograph('results-laptop');
  await beto.photograph('results-phone', { fullPage: true });
  await ana.press('Rematch');
  await expect(turnLine(beto)).toHaveText('Te toca');
  await expect(moveList(beto)).toHaveCount(0);
});

test('alone, a player picks a side and a level, plays by keyboard while someone watches, and resigns', async ({
  site,
  visit,
}) => {
  const ana = await visit(LIVELY_LAPTOP);
  const sent: string[] = [];
  ana.page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => sent.push(String(payload))));
  await ana.page.goto(site.url);
  await ana.createRoom('Ana');
  await ana.pickMatch('Simplewars');
  const room = await ana.page.locator('.invite-link').innerText();
  await ana.choose('Your side', 'Zombies');
  await ana.choose('Turn clock', '2:00');
  await ana.page.getByRole('radio', { name: 'Hard' }).click();
  await ana.press('Start against a bot');
  const referee = await site.join<SimplewarsView>({ room, watch: true });

  const first = boldestMove(await viewOf(referee));
  expect((await referee.sync()).players.map(({ bot }) => bot)).toEqual([null, 'hard']);
  await expect(ana.page.getByRole('grid')).toBeFocused();
  await expect(ana.page.getByRole('timer')).toBeVisible();
  await pressOn(ana, first.from);
  const [column] = formatCell(first.from);
  await expect(cellOf(ana, first.from)).toHaveAccessibleName(
    `Row ${first.from.row}, column ${column}: zombie, 3 hearts, yours, selected`,
  );
  await ana.page.keyboard.press('Escape');
  await expect(cellOf(ana, first.from)).not.toHaveAccessibleName(/selected/);
  await ana.page.keyboard.press('Enter');
  await pressOn(ana, first.to);
  await expect(moveList(ana)).toHaveText([/./, formatMove(first)]);
  await expect(ana.page.locator('[role=log][aria-live=polite]')).toContainText(
    `moved from ${formatCell(first.from)} to ${formatCell(first.to)}`,
  );

  // Typing on the board goes to the field, and shows the move before it is sent.
  const second = boldestMove(await viewOf(referee, 3));
  await ana.page.keyboard.type(formatMove(second));
  await expect(ana.page.locator('.simplewars-hint')).toContainText(`to ${formatCell(second.to)}`);
  await ana.page.keyboard.press('Enter');
  await expect(moveList(ana)).toHaveText([/./, formatMove(second), /./, formatMove(first)]);
  await expect(ana.page.getByRole('textbox')).toHaveValue('');
  expect(sent.join().match(/"turn":\d+/g)).toEqual(['"turn":1', '"turn":3']);

  const watcher = await visit(LAPTOP);
  await watcher.page.goto(`${site.url}w/${referee.state.watchKey}`);
  await expect(turnLine(watcher)).toHaveText('Zombies to move');
  await expect(moveList(watcher)).toHaveCount(4);
  await expect(watcher.button('Resign')).toHaveCount(0);
  await tap(watcher, boldestMove(await viewOf(referee, 5)).from);
  await expect(watcher.page.locator('.simplewars-hint')).not.toContainText('Pick any piece');
  await watcher.expectNoScrolling();
  await watcher.photograph('spectator-laptop');

  await ana.press('Resign');
  await ana.press('Cancel');
  expect((await viewOf(referee)).result).toBeNull();
  await ana.press('Resign');
  await ana.page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  await expect(watcher.page.locator('.results')).toContainText(/Ana. resigned/);
});

test('the host gives their place to a friend, and watches the clock play the turns that run out', async ({
  site,
  visit,
}) => {
  const room = await site.createRoom({ turnSeconds: 1 }, 'simplewars');
  const ana = await (await visit(PHONE)).enter(`${site.url}r/${room}`, 'Ana');
  for (const name of ['Beto', 'Carla']) await site.join({ room, name });
  await ana.page.locator('.roster').getByRole('button', { name: /Ana/ }).click();
  await ana.page.getByRole('checkbox', { name: 'Plays the next match' }).click();
  await ana.press('Close');
  await ana.press('Start');

  await expect(ana.page.locator('.simplewars-armies .name')).toHaveText(['Beto', 'Carla']);
  await expect(ana.page.getByRole('img', { name: 'Time ran out, so a bot moved.' }).nth(1)).toBeVisible();
  await ana.photograph('sitting-out-phone');
  await expect(ana.button('Resign')).toHaveCount(0);
});

test('on a short phone the board, the controls and the standings are all in view', async ({ site, visit }) => {
  const room = await site.createRoom({ turnSeconds: 60 }, 'simplewars');
  const device = { ...PHONE, locale: 'es-CL', viewport: { width: 375, height: 553 } };
  const ana = await (await visit(device)).enter(`${site.url}r/${room}`, 'Ana');
  await site.join({ room, name: 'Beto' });
  await ana.press('Empezar');
  await expect(ana.page.getByRole('grid')).toBeInViewport({ ratio: 1 });
  await ana.photograph('simplewars-short-phone');
  for (const part of [ana.page.getByRole('textbox'), ana.button('Rendirse'), ana.leaderboard.nth(1)]) {
    await expect(part).toBeInViewport({ ratio: 0.95 });
  }
  await ana.expectNoScrolling();
});
