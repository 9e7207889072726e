import { fileURLToPath } from 'node:url';
import type { ChaseView } from '@oscurilandia/core/games/eggs';
import { ManualClock } from '../tests/support/manual-clock.ts';
import { INSTANT, TestServer } from '../tests/support/test-server.ts';
import { lanUrl } from './support/site.ts';
import { expect, LIVELY_LAPTOP, test } from './support/test.ts';

test('the limousine is announced, and is hit by Enter alone on its cue', async ({ scope, visit }) => {
  // Time stands still for the server and the page, so that the machine's speed cannot matter.
  const clock = new ManualClock();
  const server = await new TestServer({
    clock,
    webRoot: fileURLToPath(new URL('../dist/web', import.meta.url)),
  }).start();
  scope.onTestFinished(() => server.dispose());
  const ana = await visit(LIVELY_LAPTOP);
  await ana.page.addInitScript(() => {
    performance.now = () => 0;
  });

  const room = await server.createRoom({ mode: 'party', ...INSTANT, rounds: 1, roundSeconds: 30 });
  const host = await server.join<ChaseView>({ room, name: 'Host' });
  await host.send('start');
  await clock.advance(34_000);
  await host.send('next');
  const { view, now } = await host.sync();
  const [{ from, to, row }] = view.limousine;
  await clock.advance(Math.round((from + to) / 2) - 300 - now);

  await ana.enter(`${lanUrl(server)}r/${room}`, 'Ana');
  const log = ana.page.getByRole('log').last();
  await expect(log).toContainText(`Limousine on row ${row + 1}, driving right`);
  await expect(log).toContainText('Now!');
  await clock.advance(300);
  await ana.page.keyboard.press('Enter');
  await expect(ana.page.getByText('1 of 3 hits')).toBeVisible();
  await ana.photograph('party-limousine');
});
