import * as v from 'valibot';
import { Random } from '../../../random.ts';
import { karel } from '../game.ts';

export const at = (now) => ({ now, random: new Random(0) });

export function race(options = {}, ids = ['ana', 'ben']) {
  const players = ids.map((id) => ({ id, loadout: {}, team: null }));
  const match = karel.start({ players, options: v.parse(karel.options, options), earlierMatches: 0 }, at(0));
  const run = (player, source, now = 0) => match.play(player, { type: 'run', source }, at(now));
  const tryOut = (player, source, steps) => match.play(player, { type: 'try', source, steps }, at(0));
  const reset = (player) => match.play(player, { type: 'reset' }, at(0));
  const restore = () => karel.restore(JSON.parse(JSON.stringify(match.save())), v.parse(karel.options, options));
  return { match, run, tryOut, reset, restore };
}
