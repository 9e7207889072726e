import type { VNode } from 'preact';
import type { GameUi } from '../../games/game-ui.ts';
import { translated } from '../../language/language.ts';
import './rules.css';

const t = translated({ en: { title: 'How to play' }, es: { title: 'Cómo se juega' } });

export function Rules({ ui }: { ui: GameUi }): VNode {
  return (
    <section class="card stack rules">
      <h2>{t().title}</h2>
      <ol>
        {ui.rules().map(({ picture, title, text }) => (
          <li key={picture}>
            <img src={picture} alt="" width={160} height={120} />
            <div>
              <h3>{title}</h3>
              <p class="quiet">{text}</p>
            </div>
          </li>
        ))}
      </ol>
    </section>
  );
}
