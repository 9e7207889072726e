import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Dialog } from '../../../ui/dialog.tsx';
import { Prose } from '../wording/prose.tsx';
import { MEANINGS, WORDS } from './vocabulary.ts';

export function Reference({ hint, onClose }: { hint: string; onClose(): void }): VNode {
  return (
    <Dialog title={t`The robot’s language`} isWide onClose={onClose}>
      <p>
        <strong>
          <Prose text={hint} />
        </strong>
      </p>
      <dl class="karel-reference" tabIndex={0}>
        {WORDS.map(({ name, kind, form }) => (
          <div key={name}>
            <dt class={`karel-${kind}`} translate={false}>
              {form}
            </dt>
            <dd>
              <Prose text={MEANINGS[name]()} />
            </dd>
          </div>
        ))}
      </dl>
      <p class="quiet">{t`Put each command on its own line, or a ; between them. The program always runs from the stage’s start, and a command from where the robot stands. Ctrl+Enter runs the program.`}</p>
    </Dialog>
  );
}
