import { expect, test } from 'vitest';
import { serving } from './support/serving.ts';

const PUBLIC = 'https://example.org';
const page = { referer: `${PUBLIC}/r/CODE` };
const forwarded = (addresses) => ({
  ...page,
  'x-forwarded-host': 'example.org',
  'x-forwarded-proto': 'https',
  'x-forwarded-for': addresses,
});

test.each([
  ['a proxy that renames the host', {}, page, 'host-not-passed', 'PUBLIC_URL'],
  [
    'a proxy that drops the port',
    { trustProxy: '1' },
    { ...forwarded('8.8.8.8'), referer: `${PUBLIC}:8443/` },
    'host-not-passed',
    '$http_host',
  ],
  ['a proxy that passes no address', { publicUrl: PUBLIC }, page, 'address-not-passed', 'X-Forwarded-For'],
  ['a proxy that is not trusted', {}, forwarded('8.8.8.8'), 'proxy-not-trusted', 'TRUST_PROXY'],
  [
    'two proxies with one trusted',
    { trustProxy: '1' },
    forwarded('8.8.8.8, 172.18.0.1'),
    'proxy-not-trusted',
    'TRUST_PROXY',
  ],
])('behind %s, the page is told, and the log names the setting once', async (_, settings, headers, fault, named) => {
  const { server } = await serving(settings);
  await server.get('/api/site', headers);

  expect(await (await server.get('/api/site', headers)).json()).toMatchObject({ proxyFault: fault });
  expect(server.logLines.filter((line) => line.includes(named))).toHaveLength(1);
  expect(server.logLines.join()).not.toContain('CODE');
});

test.each([
  ['no proxy', {}, {}],
  ['a trusted proxy', { trustProxy: '1' }, forwarded('192.168.1.7')],
  ["a trusted proxy, after a school's own", { trustProxy: '1' }, forwarded('10.0.0.7, 8.8.8.8')],
  ['a proxy, with no limits to share', { rateLimit: 'off' }, forwarded('8.8.8.8')],
])('behind %s, there is nothing to say', async (_, settings, headers) => {
  const { server } = await serving(settings);

  expect(await (await server.get('/api/site', headers)).json()).toMatchObject({ proxyFault: null });
  expect(server.logLines).toEqual([]);
});

test('a room refused for its origin names the setting, in the answer and in the log', async () => {
  const { server } = await serving();
  const response = await server.post('/api/rooms', {}, { origin: PUBLIC });

  expect([response.status, (await response.json()).message]).toEqual([403, expect.stringContaining('PUBLIC_URL')]);
  expect(server.logLines).toEqual([expect.stringMatching(/example\.org.*PUBLIC_URL/)]);
});

test('an idle line is kept for longer than the 120 s that hosts ask for', async () => {
  const { server } = await serving();
  const { headers } = await fetch(`${server.url}/healthz`);
  expect(Number(/timeout=(\d+)/.exec(headers.get('keep-alive'))[1])).toBeGreaterThan(120);
});
