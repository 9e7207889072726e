import { plural, t } from '@lingui/core/macro';
import type { PlayerId } from '@oscurilandia/core';
import type { EggsFacts } from '@oscurilandia/core/games/eggs';
import type { MatchResult } from '@oscurilandia/core/room';
import { type AwardOffer, awardsFor } from '../../table/facts.ts';
import type { Award, GameUi } from '../../table/game-ui.ts';

/** Fewer eggs than this say nothing about an eye, and a shorter run nothing about luck. */
const ENOUGH = { eggs: 5, streak: 3, drought: 5 };

type Facts = EggsFacts[PlayerId];

const hitRateOf = ({ hits, thrown }: Facts): number => Math.round((100 * hits) / thrown);
const atLeast = (least: number, figure = 0): number => (figure >= least ? figure : 0);

/** The most telling first. */
const offered = (bestHitRate: number): AwardOffer<Facts>[] => [
  [
    'flag',
    t`The closer`,
    ({ steals }) => steals,
    (count) => t`Finished ${plural(count, { one: '# vehicle', other: '# vehicles' })} that others found`,
  ],
  [
    'shield',
    t`The ghost`,
    ({ cleanCells }) => cleanCells,
    (count) => t`Kept ${plural(count, { one: '# cell', other: '# cells' })} clean`,
  ],
  [
    'eye',
    t`The sharp eye`,
    (facts) => (facts.thrown >= ENOUGH.eggs && hitRateOf(facts) === bestHitRate ? bestHitRate : 0),
    (percent) => t`${percent}% of eggs scored`,
  ],
  [
    'cloud',
    t`The unlucky one`,
    ({ longestDrought }) => atLeast(ENOUGH.drought, longestDrought),
    (count) => t`Missed ${count} in a row`,
  ],
  [
    'egg',
    t`The stinker`,
    ({ smears }) => smears,
    (count) => t`Threw ${plural(count, { one: '# Rotten egg', other: '# Rotten eggs' })}`,
  ],
  ['flame', t`On fire`, ({ bestStreak }) => atLeast(ENOUGH.streak, bestStreak), (count) => t`Hit ${count} in a row`],
  [
    'lens',
    t`The scout`,
    ({ robbed }) => robbed,
    (count) => t`Found ${plural(count, { one: '# vehicle', other: '# vehicles' })} that others finished`,
  ],
  [
    'star',
    t`The chaser`,
    ({ limousineHits }) => limousineHits,
    (count) => t`Hit the limousine ${plural(count, { one: '# time', other: '# times' })}`,
  ],
  [
    'hammer',
    t`The wrecker`,
    ({ finished }) => finished,
    (count) => t`Finished ${plural(count, { one: '# vehicle', other: '# vehicles' })}`,
  ],
  [
    'bolt',
    t`The tireless arm`,
    ({ thrown }) => thrown,
    (count) => t`Threw ${plural(count, { one: '# egg', other: '# eggs' })}`,
  ],
];

export function awards(result: MatchResult): Award[] {
  const players = Object.entries(result.facts as EggsFacts);
  // The table shows everyone's, so a lucky egg or two can leave the award unclaimed.
  const bestHitRate = Math.max(...players.map(([, facts]) => hitRateOf(facts) || 0));
  return awardsFor(players, offered(bestHitRate));
}

export const columns: NonNullable<GameUi['columns']> = (result) => {
  const facts = result.facts as Partial<EggsFacts>;
  if (Object.keys(facts).length === 0) return [];
  const accuracy = (own: Facts | undefined): string => (own?.thrown ? t`${{ percent: hitRateOf(own) }}%` : '–');
  return [
    { heading: t({ message: 'Hits', context: 'column of a table' }), of: (player) => facts[player]?.hits ?? 0 },
    { heading: t`Accuracy`, of: (player) => accuracy(facts[player]) },
    {
      heading: t({ message: 'Finished', context: 'vehicles finished off' }),
      of: (player) => facts[player]?.finished ?? 0,
    },
  ];
};
