import { plural, t } from '@lingui/core/macro';
import type { TacticsReason, Tally } from '@oscurilandia/core/games/tactics';
import { awardsFor, factColumns, playerFacts } from '../../table/facts.ts';
import type { GameUi } from '../../table/game-ui.ts';

const reasons = (): Record<TacticsReason, string> => ({
  'hero-fell': t`The last rival Hero fell.`,
  resigned: t`The last rival resigned.`,
  left: t`The last rival left the room.`,
  'round-limit': t`The rounds ran out.`,
  'host-ended': t`The host ended the battle.`,
});

export const tacticsEnding: Pick<GameUi, 'scoreName' | 'wordEnding' | 'columns' | 'awards'> = {
  scoreName: () => t`Units left`,
  wordEnding({ reason, counted }) {
    const words: string | undefined = reasons()[reason as TacticsReason];
    const isByUnits = counted && (reason === 'round-limit' || reason === 'host-ended');
    return isByUnits ? `${words} ${t`The most units left win.`}` : words;
  },
  columns: (result) =>
    factColumns<Tally>(result, { [t({ message: 'Damage', context: 'dealt' })]: ({ damage }) => damage }),
  awards: (result) =>
    awardsFor(playerFacts<Tally>(result), [
      [
        'flame',
        t`Giant killer`,
        ({ felled }) => felled,
        (units) => t`Felled ${plural(units, { one: '# unit', other: '# units' })}`,
      ],
      ['hammer', t`Heavy hitter`, ({ damage }) => damage, (damage) => t`Dealt ${damage} damage`],
      [
        'shield',
        t`Field medic`,
        ({ healed }) => healed,
        (points) => t`Healed ${plural(points, { one: '# hit point', other: '# hit points' })}`,
      ],
    ]),
};
