import type { Moment, Setup } from '../../game.ts';
import type { Random } from '../../random.ts';
import { deploy } from './battle.ts';
import { firstTurn } from './turns.ts';
import type { TacticsOptions, TacticsState, TacticsTypes } from './types.ts';

export function openingState({ players, options }: Setup<TacticsTypes>, { now, random }: Moment): TacticsState {
  const seed = seedOf(options, random);
  const seats = players.map(({ id }) => id);
  const sides = players.map(({ id, loadout }) => ({ owner: id, army: loadout.army }));
  return {
    ...deploy(sides, options.size, seed),
    seed,
    maxRounds: options.maxRounds,
    seats,
    out: [],
    turn: firstTurn(seed, seats),
    clock: { turnMs: options.turnSeconds * 1000, turnStartedAt: now, absences: [] },
    log: [],
    winners: null,
  };
}

/** Seeds are passed on by word of mouth: 7 is "7", case and spaces do not count, and a drawn one is six digits. */
function seedOf({ seed = '' }: TacticsOptions, random: Random): string {
  const typed = String(seed).normalize().toLowerCase().replace(/\s+/g, '');
  return typed || String(random.between(100_000, 999_999));
}
