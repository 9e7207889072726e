import { t } from '@lingui/core/macro';
import type { Pupil, StageLabel } from '@oscurilandia/core/games/karel';
import type { VNode } from 'preact';
import { Path, wordCleared } from './path.tsx';

/** What a pupil is left with once the lesson has ended. */
export function Report({ stages, own }: { stages: readonly StageLabel[]; own: Pupil }): VNode {
  return (
    <div class="karel-report stack">
      <h2 class="shout">{t`The lesson is over`}</h2>
      <section class="card stack">
        <h3>{wordCleared(own, stages)}</h3>
        <Path stages={stages} own={own} />
      </section>
    </div>
  );
}
