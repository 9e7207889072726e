import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';

interface HealthBarProps {
  hp: number;
  maxHp: number;
  /** What a forecast leaves. The difference is striped. */
  after?: number;
}

export function HealthBar({ hp, maxHp, after }: HealthBarProps): VNode {
  const share = (points: number): { width: string } => ({ width: `${(100 * points) / maxHp}%` });
  return (
    <p class="tactics-health">
      <span class="tactics-health-track">
        <span style={share(Math.min(hp, after ?? hp))} />
        <span data-change={(after ?? hp) > hp ? 'gain' : 'loss'} style={share(Math.abs(hp - (after ?? hp)))} />
      </span>
      <span class="unseen">{t`Hit points`} </span>
      <strong>{after === undefined ? `${hp}/${maxHp}` : `${hp} → ${after}`}</strong>
    </p>
  );
}
