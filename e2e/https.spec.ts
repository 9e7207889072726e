import { startCaddy } from '../tests/support/caddy.ts';
import { standInForCloudflared } from '../tests/support/cloudflared.ts';
import { freePort } from '../tests/support/program.ts';
import { eggEveryCell, matchWith, throwEgg } from './support/eggs.ts';
import { Site } from './support/site.ts';
import { expect, LAPTOP, PHONE, test } from './support/test.ts';

const OWN_CERTIFICATE = { ignoreHTTPSErrors: true };

test('behind Caddy, the page names the missing setting, and with it a match is played over TLS', async ({
  scope,
  visit,
}) => {
  const site = await new Site(scope).start();
  const { url } = await startCaddy(scope, site);
  const ana = await visit({ ...PHONE, ...OWN_CERTIFICATE });
  await ana.page.goto(url);
  await expect(ana.page.getByRole('note')).toContainText('TRUST_PROXY');
  await expect(ana.page.locator('meta[property="og:image"]')).toHaveAttribute('content', `${url}preview.png`);
  await expect.poll(() => site.output).toContain('Set TRUST_PROXY');
  await ana.photograph('proxy-advice');

  await site.stop('SIGTERM');
  site.env.TRUST_PROXY = '1';
  await site.start();
  const report = ana.page.waitForResponse('**/api/site');
  const frame = ana.page.waitForEvent('websocket').then(async (line) => {
    await line.waitForEvent('framereceived');
    return line.url();
  });
  const { host } = await matchWith(site, ana, {}, url);
  expect(await (await report).json()).toMatchObject({ proxyFault: null });
  expect(await frame).toMatch(/^wss:/);
  await throwEgg(ana, 7, 7);
  await eggEveryCell(host);
  await expect(ana.page.getByRole('heading', { name: /Host.* wins!/ })).toBeVisible();
});

test("with --share, the host's invite follows the tunnel, and local play outlives it", async ({ scope, visit }) => {
  const port = await freePort();
  const { path, running } = await standInForCloudflared(scope, await startCaddy(scope, { port }));
  const site = await Object.assign(new Site(scope, { flags: ['--share'], env: { PATH: path } }), { port }).start();
  const tunnel = await running;
  const code = await site.createRoom({ reloadMs: 0, flightMs: 0 });
  const host = await (await visit(LAPTOP)).enter(`${site.loopbackUrl}/r/${code}`, 'Host');
  await expect(host.page.getByRole('note')).toContainText('Getting an internet address');

  const invite = `${tunnel.announce()}r/${code}`;
  tunnel.connect();
  await expect(host.page.locator('.invite-link')).toHaveText(invite);
  const friend = await (await visit({ ...PHONE, ...OWN_CERTIFICATE })).enter(invite, 'Friend');
  await expect(host.page.getByRole('note')).toHaveCount(0);
  await host.press(/^Start/);
  await throwEgg(friend, 7, 7);
  expect(site.output).not.toContain('TRUST_PROXY');

  tunnel.die('ERR Connection terminated');
  await throwEgg(host, 3, 3);
  await host.page.getByText(code, { exact: true }).click();
  await expect(host.page.getByRole('note')).toContainText('Sharing has stopped');
  await expect(host.page.locator('.invite-link')).toHaveText(`${site.loopbackUrl}/r/${code}`);
  await host.photograph('tunnel-closed');
});
