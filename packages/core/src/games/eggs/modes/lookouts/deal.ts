import type { Moment } from '../../../../game.ts';
import { COUNTDOWN_MS } from '../../pace.ts';
import type { Heat, Round } from '../../plaza.ts';
import { dealWithoutGuess } from '../../solver/index.ts';
import { nextOrder, pairUp } from './pairing.ts';
import type { SavedWave } from './plaza.ts';
import type { LookoutsTypes } from './view.ts';
import { FIRST_CLOCK_MS, gradeOfWave, rulesOfWave, timeFor } from './waves.ts';
import type { SavedYard } from './yard.ts';

/** Someone who is away gets no yard, so that they do not come back to a whole one when the rest are nearly done. */
export function dealWave(heat: Heat, round: Round<LookoutsTypes>, { now, random }: Moment): SavedWave {
  const { number, options, scoreboard, kept } = round;
  kept.order = nextOrder(heat.players, kept.order, random);
  const present = kept.order.filter((player) => scoreboard.isPresent(player));
  const crew = present.length < 2 ? kept.order : present;
  const yards = crew.map((player): SavedYard => {
    const { tablero, clues } = dealWithoutGuess(random, rulesOfWave(number), gradeOfWave(number, options.level));
    return { player, tablero: tablero.save(), clues, pointed: null };
  });
  const opensAt = now + COUNTDOWN_MS;
  const givenBack = number <= 2 ? FIRST_CLOCK_MS - kept.leftMs : 0;
  const gainedMs = givenBack + (number === 1 ? 0 : timeFor(number, options.level, crew.length));
  return {
    ...heat,
    players: kept.order,
    timing: { opensAt, endsAt: opensAt + kept.leftMs + gainedMs, endedAt: null },
    yards,
    watching: pairUp(present.map((id) => ({ id, team: scoreboard.of(id).team, yard: 'searching' }))),
    gainedMs,
    heldAt: present.length < 2 ? opensAt : null,
  };
}
