import { Random } from '@oscurilandia/core';
import type { EggsView } from '@oscurilandia/core/games/eggs';
import type { Answer } from '@oscurilandia/core/room';
import { expect } from 'vitest';
import type { Endpoint } from '../../support/endpoint.ts';
import type { Scope } from '../../support/scope.ts';
import { expectAgreement, type Guest, seatGuests } from './guest.ts';
import { until } from './nodes.ts';

/** Longer than any outage here, so that every throw ends with the server's own answer. */
export const PATIENT_MS = 60_000;
const EGGS_IN_THE_AIR = 3;
/** Of 30, so that some vehicles survive and the round never ends. */
const ROWS_AIMED_AT = 20;

/** Every answer that a guest got, to be held against the server's counts. */
export class Ledger {
  readonly answers: Answer<{ points?: number }>[] = [];
  readonly guest: Guest<EggsView>;

  constructor(guest: Guest<EggsView>) {
    this.guest = guest;
  }

  get landed(): number {
    return this.answers.filter(({ ok }) => ok).length;
  }

  async throwAt(row: number, column: number, freshForMs = PATIENT_MS): Promise<Answer> {
    const egg = { type: 'throw', row, column };
    const answer = await this.guest.connection.play(egg, freshForMs);
    this.answers.push(answer);
    return answer;
  }

  /** Only a throw whose sender stopped waiting may have counted without an `ok`. */
  expectCountedOnce(): void {
    const { you, view, players } = this.guest.state;
    const unknown = this.answers.filter((answer) => !answer.ok && /unanswered|unavailable/.test(answer.error)).length;
    const points = this.answers.reduce((sum, answer) => sum + (answer.ok ? (answer.points ?? 0) : 0), 0);
    const unexplainedEggs = view.tallies[you ?? ''].thrown - this.landed;
    const unexplainedPoints = (players.find(({ id }) => id === you)?.score ?? Number.NaN) - points;
    expect(Math.min(unexplainedEggs, unexplainedPoints)).toBeGreaterThanOrEqual(0);
    expect(unexplainedEggs).toBeLessThanOrEqual(unknown);
    if (unexplainedEggs === 0) expect(unexplainedPoints).toBe(0);
  }
}

/** A round in which each guest keeps several eggs in the air, whatever happens to the servers. */
export class Barrage {
  readonly guests: Guest<EggsView>[];
  readonly ledgers: Ledger[];
  readonly #arms: Promise<void>[];
  #isOn = true;

  private constructor(guests: Guest<EggsView>[]) {
    this.guests = guests;
    this.ledgers = guests.map((guest) => new Ledger(guest));
    const random = new Random('barrage');
    this.#arms = this.ledgers.flatMap((ledger) =>
      Array.from({ length: EGGS_IN_THE_AIR }, async () => {
        while (this.#isOn) await ledger.throwAt(random.between(0, ROWS_AIMED_AT - 1), random.between(0, 29));
      }),
    );
  }

  /** A guest at each door. It resolves once eggs are landing. */
  static async start(scope: Scope, doors: Endpoint[]): Promise<Barrage> {
    const code = await doors[0].createRoom({ size: 30, roundSeconds: 0, reloadMs: 0, flightMs: 100 });
    const guests = await seatGuests<EggsView>(
      scope,
      code,
      doors.map(({ url }) => url),
    );
    await guests[0].connection.send({ type: 'start' });
    await until(() => {
      for (const { state, connection } of guests) expect(connection.clock.now()).toBeGreaterThan(state.view.opensAt);
    });
    const barrage = new Barrage(guests);
    scope.onTestFinished(() => {
      barrage.#isOn = false;
    });
    await barrage.playsOn();
    return barrage;
  }

  async playsOn(ledgers = this.ledgers): Promise<void> {
    const goals = ledgers.map(({ landed }) => landed + 4 * EGGS_IN_THE_AIR);
    await until(() => expect(ledgers.map(({ landed }, index) => landed >= goals[index])).not.toContain(false));
  }

  /** Play goes on, and then every answered throw has counted once, and the guests agree with these nodes. */
  async expectNothingLost(urls: string[]): Promise<void> {
    await this.playsOn();
    this.#isOn = false;
    await Promise.all(this.#arms);
    await expectAgreement(this.guests, urls);
    for (const [seat, ledger] of this.ledgers.entries()) {
      expect(ledger.guest.state.you).toBe(ledger.guest.state.players[seat].id);
      expect(ledger.answers.filter((answer) => !answer.ok && answer.error !== 'not-yet')).toEqual([]);
      ledger.expectCountedOnce();
    }
    expect(this.guests[0].state.players).toHaveLength(this.guests.length);
  }
}
