import type { VNode } from 'preact';
import { translated } from '../../../language/language.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { meanings, WORDS } from './vocabulary.ts';

const t = translated({
  en: {
    title: 'The robot’s language',
    notes:
      'Put each command on its own line, or a ; between them. A run starts from where the robot stands: reset to start over. Ctrl+Enter runs the program.',
  },
  es: {
    title: 'El lenguaje del robot',
    notes:
      'Pon cada orden en su propia línea, o sepáralas con ;. El programa parte desde donde está el robot: reinicia para empezar de cero. Ctrl+Enter lo ejecuta.',
  },
});

export function Reference({ hint, onClose }: { hint: string; onClose(): void }): VNode {
  return (
    <Dialog title={t().title} isWide onClose={onClose}>
      <p>
        <strong>{hint}</strong>
      </p>
      <dl class="karel-reference" tabIndex={0}>
        {WORDS.map(({ name, kind, form }) => (
          <div key={name}>
            <dt class={`karel-${kind}`}>{form}</dt>
            <dd>{meanings()[name]}</dd>
          </div>
        ))}
      </dl>
      <p class="quiet">{t().notes}</p>
    </Dialog>
  );
}
