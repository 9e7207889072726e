import { randomUUID } from 'node:crypto';
import { Connection, type ConnectionOptions, type ViewPatcher } from '@oscurilandia/client';
import { catalog } from '@oscurilandia/core/catalog';
import type { State } from '@oscurilandia/protocol';
import { expect } from 'vitest';
import { type Auth, Player } from '../../support/player.ts';
import type { Scope } from '../../support/scope.ts';
import { until } from './nodes.ts';

/** A person with the product's own client. */
export class Guest<View = unknown> {
  connection: Connection;
  /** How often the line has gone. */
  drops = 0;
  /** How often it has gone or fallen silent. */
  doubts = 0;
  readonly token = randomUUID();
  readonly #options: ConnectionOptions;

  constructor(scope: Scope, url: string, room: string, name: string) {
    this.#options = {
      url,
      room,
      name,
      token: this.token,
      patcherOf: (game) => catalog.find(({ id }) => id === game)?.patch as ViewPatcher | undefined,
      onStatus: ({ is }) => {
        if (is === 'reconnecting') this.drops++;
        if (is !== 'online') this.doubts++;
      },
    };
    this.connection = new Connection(this.#options);
    scope.onTestFinished(() => this.connection.close());
  }

  get state(): State<View> & { view: View } {
    return this.connection.state as State<View> & { view: View };
  }

  async online(): Promise<this> {
    await until(() => expect(this.connection.status).toEqual({ is: 'online' }));
    return this;
  }

  /** As a page does: all but the token is lost. */
  reload(): void {
    this.connection.close();
    this.connection = new Connection(this.#options);
  }
}

/** One by one, so that the first is the host. */
export async function seatGuests<View>(scope: Scope, room: string, urls: string[]): Promise<Guest<View>[]> {
  const guests: Guest<View>[] = [];
  for (const url of urls) guests.push(await new Guest<View>(scope, url, room, `Guest ${guests.length}`).online());
  return guests;
}

/** Waits until what each guest has pieced together is what every node would tell a new tab of theirs. */
export async function expectAgreement(guests: Guest[], urls: string[]): Promise<void> {
  const lasting = ({ serial: _serial, now: _now, spectators: _spectators, ...rest }: State) => rest;
  await until(async () => {
    for (const guest of guests) expect(guest.connection.status).toEqual({ is: 'online' });
    const room = guests[0].state.code ?? '';
    for (const url of urls) {
      // A spectator first, since a tab would mend a seat that is wrongly shown as away.
      expect((await glance(url, { room, watch: true })).players.filter(({ connected }) => !connected)).toEqual([]);
      for (const guest of guests) {
        const truth = await glance(url, { room, token: guest.token });
        expect(lasting(guest.state)).toEqual(lasting(truth));
      }
    }
  });
}

async function glance(url: string, auth: Auth): Promise<State> {
  const tab = new Player(url, auth);
  return (await tab.admitted().finally(() => tab.socket.close())).state;
}
