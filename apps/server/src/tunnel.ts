import { type ChildProcessWithoutNullStreams as Child, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer, type Server, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Ms } from '@oscurilandia/core';
import { renderUnicodeCompact } from 'uqr';
import type { Clock } from './clock.ts';

const PATIENCE_MS: Ms = 30_000;
/** The address stands alone in a box. Other lines name Cloudflare's terms, and errors name its API. */
const ADDRESS = /(?<=\|\s+)https:\/\/[\w.:-]+(?=\s+\|)|https:\/\/(?!api\.)[\w-]+\.trycloudflare\.com/;
/** The address is printed before this, and leads nowhere until then. */
const CONNECTED = 'Registered tunnel connection';
const DOWNLOADS = 'https://github.com/cloudflare/cloudflared/releases';
const LOCAL_PLAY = 'Play on this network goes on.';

export type TunnelState = 'opening' | URL | 'closed';

/** A quick tunnel, run by the host's own `cloudflared`. It tells the host how it fares, and never ends the server. */
export class Tunnel {
  state: TunnelState = 'opening';
  readonly #clock: Clock;
  readonly #say: (text: string) => void;
  #door: Server | undefined;
  #child: Child | undefined;
  #configFolder: string | undefined;
  #address: URL | undefined;
  #isConnected = false;

  constructor(clock: Clock, say: (text: string) => void) {
    this.#clock = clock;
    this.#say = say;
  }

  /**
   * It leads to a port of its own. Some systems let another program share the server's port on loopback, and after a
   * crash the next program to use that port would be published.
   */
  async open(accept: (socket: Socket) => void): Promise<void> {
    this.#say('\n--share opens this server to the internet, through Cloudflare: anyone with the address can use it.');
    try {
      this.#door = createServer({ allowHalfOpen: true, noDelay: true }, accept);
      await once(this.#door.listen(0, '127.0.0.1'), 'listening');
      if (this.state === 'closed') return;
      this.#child = this.#spawn(`http://127.0.0.1:${(this.#door.address() as AddressInfo).port}`);
      this.#watch(this.#child);
    } catch (error) {
      this.#fail(`cloudflared cannot be run (${(error as Error).message}).`);
    }
  }

  close(): void {
    this.state = 'closed';
    // Asked politely, it would keep the way in open for another 30 s.
    this.#child?.kill('SIGKILL');
    this.#door?.close();
    if (this.#configFolder) rmSync(this.#configFolder, { recursive: true, force: true });
  }

  /** The host's own config file or TUNNEL_ variables would override `--url`, and could publish another service. */
  #spawn(target: string): Child {
    this.#configFolder = mkdtempSync(join(tmpdir(), 'oscurilandia-tunnel-'));
    const config = join(this.#configFolder, 'empty.yml');
    writeFileSync(config, '');
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^TUNNEL_/i.test(name)));
    // Left to itself it insists on QUIC, and many schools and offices block UDP.
    const flags = ['--config', config, '--no-autoupdate', '--protocol', 'http2', '--url', target];
    return spawn('cloudflared', ['tunnel', ...flags], { env });
  }

  #watch(child: Child): void {
    let lastWords = '';
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on('line', (line) => {
        lastWords = line.trim() || lastWords;
        this.#hear(line);
      });
    }
    child.on('error', ({ code, message }: NodeJS.ErrnoException) => {
      const cause = code === 'ENOENT' ? 'cloudflared is not installed' : `cloudflared cannot be run (${message})`;
      this.#fail(`${cause}. Get it from ${DOWNLOADS}, put it on your PATH, and start again with --share.`);
    });
    child.on('close', () => {
      const cure = 'Check your connection and start again with --share: rooms are kept, under a new address.';
      this.#fail(`cloudflared has stopped. ${cure}\nIts last line: ${lastWords || '(none)'}`);
    });
    this.#clock.after(PATIENCE_MS, () => {
      if (this.state !== 'opening') return;
      const port = this.#address ? 7844 : 443;
      this.#say(`Not shared yet: cloudflared is still trying. A firewall may block TCP port ${port}. ${LOCAL_PLAY}`);
    });
  }

  #hear(line: string): void {
    const [address = ''] = ADDRESS.exec(line) ?? [];
    if (URL.canParse(address)) this.#address ??= new URL(address);
    this.#isConnected ||= line.includes(CONNECTED);
    if (this.state !== 'opening' || !this.#address || !this.#isConnected) return;
    this.state = this.#address;
    this.#say(`${qrCode(this.state.href)}\n  Shared:  ${this.state}`);
    this.#say(
      'Invites now use this address. It may take a minute to start working, and it ends when you press Ctrl+C.',
    );
  }

  #fail(reason: string): void {
    if (this.state === 'closed') return;
    this.close();
    this.#say(`Not shared: ${reason}\n${LOCAL_PLAY}`);
  }
}

/** Its blocks are the light squares, so a terminal with a light theme must be told the colours. */
function qrCode(text: string): string {
  const code = renderUnicodeCompact(text, { border: 2 });
  return process.stdout.isTTY ? code.replace(/.+/g, '\x1b[97;40m$&\x1b[0m') : code;
}
