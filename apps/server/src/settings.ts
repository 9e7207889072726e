import { Option } from 'commander';
import proxyAddress from 'proxy-addr';
import * as v from 'valibot';

const wholeNumber = (least: number, most: number): v.GenericSchema<string, number> => {
  const expected = `expected a whole number from ${least} to ${most}`;
  return v.pipe(
    v.string(),
    v.digits(expected),
    v.transform(Number),
    v.minValue(least, expected),
    v.maxValue(most, expected),
  );
};

const oneOf = <const Word extends string>(...words: Word[]): v.GenericSchema<string, Word> =>
  v.pipe(v.string(), v.toLowerCase(), v.picklist(words, `expected one of ${words.join(', ')}`));

const onOrOff = v.pipe(
  oneOf('on', 'off'),
  v.transform((word) => word === 'on'),
);

/** The message never repeats the value, which may hold a password. */
const urlOf = (protocol: RegExp, example: string): v.GenericSchema<string, URL> =>
  v.pipe(
    v.string(),
    v.check((text) => URL.canParse(text) && protocol.test(new URL(text).protocol), `expected a URL such as ${example}`),
    v.transform((text) => new URL(text)),
  );

const proxyTrust = v.pipe(
  v.string(),
  v.rawTransform(({ dataset: { value }, addIssue, NEVER }): ((address: string, hop: number) => boolean) => {
    if (/^\d+$/.test(value)) return (_address, hop) => hop < Number(value);
    try {
      return proxyAddress.compile(value.toLowerCase().split(/\s*,\s*/));
    } catch {
      addIssue({ message: 'expected a number of proxies, or their addresses or subnets' });
      return NEVER;
    }
  }),
);

const asFolder = (url: URL): URL => new URL(url.pathname.replace(/\/*$/, '/'), url);

const settingsSchema = v.object({
  port: v.optional(wholeNumber(0, 65_535), '3000'),
  host: v.optional(v.string()),
  dataDir: v.optional(v.string(), './data'),
  redisUrl: v.optional(urlOf(/^rediss?:$/, 'redis://localhost:6379')),
  publicUrl: v.optional(v.pipe(urlOf(/^https?:$/, 'https://example.org/eggs/'), v.transform(asFolder))),
  trustProxy: v.optional(proxyTrust, '0'),
  rateLimit: v.optional(onOrOff, 'on'),
  lanInvites: v.optional(onOrOff, 'on'),
  roomDays: v.optional(wholeNumber(1, 36_500), '30'),
  maxRooms: v.optional(wholeNumber(1, 10_000_000), '100000'),
  metricsPort: v.optional(wholeNumber(0, 65_535)),
  metricsHost: v.optional(v.string(), '127.0.0.1'),
  logLevel: v.optional(oneOf('debug', 'info', 'warn', 'error', 'silent'), 'info'),
});

export type Settings = v.InferOutput<typeof settingsSchema>;
export type TypedSettings = v.InferInput<typeof settingsSchema>;

const HELP: Record<keyof Settings, [value: string, meaning: string]> = {
  port: ['port', 'the port to serve on'],
  host: ['address', 'the address to serve on (default: every interface)'],
  dataDir: ['folder', 'where the SQLite file lives'],
  redisUrl: ['url', 'keep rooms in Redis or Valkey, shared by several nodes'],
  publicUrl: ['url', 'the base of invite links, with any path prefix (default: from the request)'],
  trustProxy: ['proxies', 'how many proxies stand in front, or their addresses or subnets'],
  rateLimit: ['on|off', 'off lifts the limits per address'],
  lanInvites: ['on|off', "invites made on localhost use this machine's network address. Off in a container"],
  roomDays: ['days', 'how long a room lasts after its last use'],
  maxRooms: ['count', 'how many rooms may be stored'],
  metricsPort: ['port', 'serve Prometheus metrics on this port (default: none)'],
  metricsHost: ['address', 'the address to serve metrics on'],
  logLevel: ['level', 'debug, info, warn, error or silent'],
};

const flagOf = (name: string): string => `--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
const variableOf = (name: string): string => name.replace(/[A-Z]/g, '_$&').toUpperCase();

/** A flag and an environment variable for each setting. */
export function settingOptions(): Option[] {
  return Object.entries(HELP).map(([name, [value, meaning]]) => {
    const fallback = settingsSchema.entries[name as keyof Settings].default;
    return new Option(`${flagOf(name)} <${value}>`, meaning).env(variableOf(name)).default(fallback, fallback);
  });
}

/** Throws an error of one line that names the setting. A blank value is the same as none. */
export function readSettings(typed: TypedSettings): Settings {
  const given = Object.entries(typed).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
  const settings = v.safeParse(settingsSchema, Object.fromEntries(given));
  if (settings.success) return settings.output;
  const [issue] = settings.issues;
  const name = v.getDotPath(issue) ?? '';
  throw new Error(`Bad ${variableOf(name)} (${flagOf(name)}): ${issue.message}.`);
}
