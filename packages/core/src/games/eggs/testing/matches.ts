import * as v from 'valibot';
import { isAmong } from '../../../game.ts';
import { Random } from '../../../random.ts';
import { eggs } from '../game.ts';
import type { Tablero } from '../tablero.ts';

export const OPEN = 3000;
export const at = (now) => ({ now, random: new Random(now) });
export const seats = (count) => Array.from({ length: count }, (_, seat) => `p${seat + 1}`);
export const land = (match, player, row, column, now = OPEN, egg = undefined) =>
  match.play(player, { type: 'throw', row, column, egg }, at(now));
export const scores = (match) => Object.fromEntries(match.standings().map(({ player, score }) => [player, score]));

export function startMatch(options = {}, players = 2, teams = 0, game = eggs) {
  const lineup = seats(players).map((id, seat) => ({ id, team: teams === 0 ? null : seat % teams }));
  return game.start({ players: lineup, options: v.parse(eggs.options, options) }, at(0));
}

/** A match whose first round hides this board's vehicles. `change` may alter what was saved. */
export function matchOn(tablero: Tablero, options = {}, players = 2, change = (_saved) => {}) {
  return withBoard(startMatch(options, players), tablero, change);
}

export function withBoard(match, tablero: Tablero, change = (_saved) => {}, game = eggs) {
  const saved = JSON.parse(JSON.stringify(match.save()));
  for (const plaza of saved.plazas) {
    Object.assign(plaza, plaza.tablero ? { tablero: tablero.save() } : { vehicles: tablero.save().vehicles });
  }
  change(saved);
  return game.restore(saved, match.view(null).options);
}

/** All that a move tells one viewer: its events, and their view after it. */
export function seenBy(viewer, match, played) {
  const events = played.ok ? played.notices.filter(({ to }) => isAmong(to, viewer)).map(({ event }) => event) : [];
  return JSON.stringify([events, match.view(viewer), match.standings(), match.deadline(), match.takeReplays()]);
}
