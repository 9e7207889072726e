import { t } from '@lingui/core/macro';
import type { PlayerId } from '@oscurilandia/core';
import type { MatchResult, ScoreChange } from '@oscurilandia/core/room';
import type { VNode } from 'preact';
import { playerColour } from '../../art/palette.ts';
import { minutesAndSeconds } from '../../language/language.ts';

const LEADERS_DRAWN = 6;
const PLOT = { left: 30, right: 290, top: 12, bottom: 190 };
const LABEL_HEIGHT = 14;

interface RaceChartProps {
  race: ScoreChange[];
  result: MatchResult;
  you: PlayerId | null;
}

export function RaceChart({ race, result: { placings, durationMs }, you }: RaceChartProps): VNode {
  const drawn = placings
    .filter(({ id }, place) => place < LEADERS_DRAWN || id === you)
    .sort((a, b) => b.score - a.score);
  const top = race.reduce((most, [, , score]) => Math.max(most, score), 1);
  const x = (at: number): number => PLOT.left + (at / Math.max(1, durationMs)) * (PLOT.right - PLOT.left);
  const y = (score: number): number => PLOT.bottom - (score / top) * (PLOT.bottom - PLOT.top);
  const stairsOf = (id: PlayerId): string => {
    const steps = race.flatMap(([at, player, score]) => (player === id ? `H${x(at)}V${y(score)}` : []));
    return `M${PLOT.left} ${PLOT.bottom}${steps.join('')}H${PLOT.right}`;
  };
  // Names sit at their lines' ends, pushed apart where scores are close.
  let lastLabel = Number.NEGATIVE_INFINITY;
  const labelHeights = drawn.map(({ score }, index) => {
    const lowest = PLOT.bottom - (drawn.length - 1 - index) * LABEL_HEIGHT;
    lastLabel = Math.min(lowest, Math.max(y(score), lastLabel + LABEL_HEIGHT));
    return lastLabel;
  });
  return (
    <figure class="race-chart stack">
      <h3>{t`The score race`}</h3>
      <svg
        viewBox="0 0 400 214"
        role="img"
        aria-label={t`Each leader’s points over the match. The table has the final scores.`}
      >
        {[0, Math.round(top / 2), top].map((score) => (
          <g key={score}>
            <path class="race-rule" d={`M${PLOT.left} ${y(score)}H${PLOT.right}`} />
            <text x={PLOT.left - 5} y={y(score)} text-anchor="end">
              {score}
            </text>
          </g>
        ))}
        {[0, durationMs / 2, durationMs].map((at) => (
          <text key={at} x={x(at)} y={PLOT.bottom + 13} text-anchor="middle">
            {minutesAndSeconds(Math.round(at / 1000))}
          </text>
        ))}
        {drawn.map(({ id, name, look }, index) => (
          <g key={id} style={{ color: playerColour(look) }}>
            <path class="race-line" d={stairsOf(id)} />
            <text x={PLOT.right + 6} y={labelHeights[index]}>
              {name}
            </text>
          </g>
        ))}
      </svg>
    </figure>
  );
}
