import type { Moment, Setup } from '../../game.ts';
import type { Random } from '../../random.ts';
import { deploy } from './battle.ts';
import { noTallies } from './tallies.ts';
import { firstTurn } from './turns.ts';
import type { TacticsOptions, TacticsState, TacticsTypes } from './types.ts';

export function openingState({ players, options }: Setup<TacticsTypes>, { now, random }: Moment): TacticsState {
  const seed = seedOf(options, random);
  const seats = players.map(({ id }) => id);
  const teams = teamsOf(players);
  // Allies start side by side.
  const sides = players
    .map(({ id, loadout }) => ({ owner: id, army: loadout.army }))
    .sort((a, b) => (teams?.[a.owner] ?? 0) - (teams?.[b.owner] ?? 0));
  const { field, units } = deploy(sides, options.size, seed);
  return {
    field,
    units: teams ? units.map((unit) => ({ ...unit, team: teams[unit.owner] as number })) : units,
    ...(teams && { teams }),
    seed,
    seats,
    out: [],
    turn: firstTurn(seed, seats),
    clock: { turnStartedAt: now, absences: [] },
    log: [],
    tallies: noTallies(seats),
    winners: null,
  };
}

/** Players who are all on one team would have nobody to fight, so they each stand alone. */
function teamsOf(players: Setup<TacticsTypes>['players']): TacticsState['teams'] {
  const teams = players.flatMap(({ id, team }) => (typeof team === 'number' ? [[id, team] as const] : []));
  const hasSides = teams.length === players.length && new Set(teams.map(([, team]) => team)).size > 1;
  return hasSides ? Object.fromEntries(teams) : undefined;
}

/** Seeds are passed on by word of mouth: 7 is "7", case and spaces do not count, and a drawn one is six digits. */
function seedOf({ seed = '' }: TacticsOptions, random: Random): string {
  const typed = String(seed).normalize().toLowerCase().replace(/\s+/g, '');
  return typed || String(random.between(100_000, 999_999));
}
