import { type ChildProcess, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Ms } from '@oscurilandia/core';
import { renderUnicodeCompact } from 'uqr';
import type { Clock } from './clock.ts';

const PATIENCE_MS: Ms = 30_000;
/** The address stands alone in a box. Other lines name Cloudflare's terms, and errors name its API. */
const ADDRESS = /(?<=\|\s+)https:\/\/[\w.:-]+(?=\s+\|)|https:\/\/(?!api\.)[\w-]+\.trycloudflare\.com/;
const DOWNLOADS = 'https://github.com/cloudflare/cloudflared/releases';
const LOCAL_PLAY = 'Play on this network goes on.';

export type TunnelState = 'opening' | URL | 'closed';

/** A quick tunnel, run by the host's own `cloudflared`. It tells the host how it fares, and never ends the server. */
export class Tunnel {
  state: TunnelState = 'opening';
  readonly #clock: Clock;
  readonly #say: (text: string) => void;
  #child: ChildProcess | undefined;

  constructor(clock: Clock, say: (text: string) => void) {
    this.#clock = clock;
    this.#say = say;
  }

  open(target: string): void {
    this.#say('\n--share opens this server to the internet, through Cloudflare: anyone with the address can use it.');
    const child = spawn('cloudflared', ['tunnel', '--no-autoupdate', '--url', target], {
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    this.#child = child;
    let lastWords = '';
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on('line', (line) => {
        lastWords = line.trim() || lastWords;
        this.#lookForAddress(line);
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
      this.#say(`Still no address from cloudflared. A firewall may be blocking it. ${LOCAL_PLAY}`);
    });
  }

  close(): void {
    this.state = 'closed';
    // Asked politely, it would keep the way in open for another 30 s.
    this.#child?.kill('SIGKILL');
  }

  #lookForAddress(line: string): void {
    const [address = ''] = ADDRESS.exec(line) ?? [];
    if (this.state !== 'opening' || !URL.canParse(address)) return;
    this.state = new URL(address);
    this.#say(`${qrCode(this.state.href)}\n  Shared:  ${this.state}`);
    this.#say(
      'Invites now use this address. It may take a minute to start working, and it ends when you press Ctrl+C.',
    );
  }

  #fail(reason: string): void {
    if (this.state === 'closed') return;
    this.state = 'closed';
    this.#say(`Not shared: ${reason}\n${LOCAL_PLAY}`);
  }
}

/** Its blocks are the light squares, so a terminal with a light theme must be told the colours. */
function qrCode(text: string): string {
  const code = renderUnicodeCompact(text, { border: 2 });
  return process.stdout.isTTY ? code.replace(/.+/g, '\x1b[97;40m$&\x1b[0m') : code;
}
