import type { VNode } from 'preact';
import { translated } from '../../language/language.ts';
import type { GameUi } from '../../table/game-ui.ts';
import './rules.css';

const t = translated({ en: { title: 'How to play' }, es: { title: 'Cómo se juega' } });

export function Rules({ ui, options, teaches }: { ui: GameUi; options: unknown; teaches?: boolean }): VNode {
  const Lesson = teaches ? ui.lesson?.(options) : undefined;
  const name = ui.variant?.(options);
  return (
    <section class="card stack rules" data-lesson={Lesson && true}>
      <h2>{name ? `${t().title}: ${name}` : t().title}</h2>
      {Lesson ? (
        <Lesson key={name} options={options} />
      ) : (
        <ol>
          {ui.rules(options).map(({ picture, title, text }) => (
            <li key={title}>
              <img src={picture} alt="" width={160} height={120} />
              <div>
                <h3>{title}</h3>
                <p class="quiet">{text}</p>
              </div>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
