import { describeFault, type Fault, type FaultKind } from '../programs/fault.ts';
import { type Bot, labelOf } from './contest.ts';
import type { Outcome } from './series.ts';

/** Each of these costs a whole timeout. */
const SILENCES: FaultKind[] = ['hung', 'unflushed', 'unfinished', 'unanswered'];
const MOST_SILENCES = 3;

interface Powers {
  say(text: string): void;
  withdraw(bot: number, fault: Fault): void;
}

/** Tells each author once of each kind of fault, and stops waiting for a program that has never answered. */
export class Referee {
  readonly #bots: Bot[];
  readonly #powers: Powers;
  readonly #told = new Set<string>();
  readonly #answered = new Set<number>();
  readonly #silences = new Map<number, number>();

  constructor(bots: Bot[], powers: Powers) {
    this.#bots = bots;
    this.#powers = powers;
  }

  review({ match, finishes, answered }: Outcome): void {
    for (const bot of answered) this.#answered.add(bot);
    for (const { bot, fault } of finishes) {
      if (!fault) continue;
      const name = labelOf(this.#bots, bot);
      const topic = `${bot} ${fault.kind}`;
      if (!this.#told.has(topic)) this.#powers.say(describeFault(`${name} forfeits match ${match}`, fault));
      this.#told.add(topic);
      if (this.#answered.has(bot) || !SILENCES.includes(fault.kind)) continue;
      this.#silences.set(bot, (this.#silences.get(bot) ?? 0) + 1);
      if (this.#silences.get(bot) !== MOST_SILENCES) continue;
      this.#powers.say(`${name} has not answered once in ${MOST_SILENCES} matches, so it forfeits the rest.\n`);
      this.#powers.withdraw(bot, fault);
    }
  }
}
