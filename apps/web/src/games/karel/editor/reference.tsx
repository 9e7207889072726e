import type { VNode } from 'preact';
import { translated } from '../../../language/language.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { Prose } from '../wording/prose.tsx';
import { meanings, WORDS } from './vocabulary.ts';

const t = translated({
  en: {
    title: 'The robot’s language',
    notes:
      'Put each command on its own line, or a ; between them. The program always runs from the stage’s start, and a command from where the robot stands. Ctrl+Enter runs the program.',
  },
  es: {
    title: 'El lenguaje del robot',
    notes:
      'Pon cada orden en su propia línea, o sepáralas con ;. El programa siempre parte del inicio del nivel, y una orden suelta, de donde está el robot. Ctrl+Enter ejecuta el programa.',
  },
});

export function Reference({ hint, onClose }: { hint: string; onClose(): void }): VNode {
  return (
    <Dialog title={t().title} isWide onClose={onClose}>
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
              <Prose text={meanings()[name]} />
            </dd>
          </div>
        ))}
      </dl>
      <p class="quiet">{t().notes}</p>
    </Dialog>
  );
}
