import type { Answer } from '@oscurilandia/core/room';
import { Counter, Gauge, Registry } from 'prom-client';

export interface Load {
  rooms: number;
  connections: number;
}

/** What this node tells Prometheus. */
export class Metrics {
  readonly registry = new Registry();
  readonly #answers = this.#counter('commands_total', 'Commands answered, by outcome', ['outcome']);
  readonly #refusals = this.#counter('connections_refused_total', 'Handshakes refused, by reason', ['reason']);
  readonly #slowReaders = this.#counter('slow_readers_total', 'Clients dropped for not reading');
  readonly #roomsCreated = this.#counter('rooms_created_total', 'Rooms created');

  watch(load: () => Load): void {
    this.#gauge('rooms', 'Rooms loaded', () => load().rooms);
    this.#gauge('connections', 'Players and spectators connected', () => load().connections);
  }

  countAnswer(answer: Answer): void {
    this.#answers.inc({ outcome: answer.ok ? 'ok' : answer.error });
  }

  countRefusedConnection(reason: string): void {
    this.#refusals.inc({ reason });
  }

  countSlowReader(): void {
    this.#slowReaders.inc();
  }

  countRoom(): void {
    this.#roomsCreated.inc();
  }

  #counter(name: string, help: string, labelNames: string[] = []): Counter {
    return new Counter({ name: `oscurilandia_${name}`, help, labelNames, registers: [this.registry] });
  }

  #gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({
      name: `oscurilandia_${name}`,
      help,
      registers: [this.registry],
      collect: () => gauge.set(read()),
    });
  }
}
