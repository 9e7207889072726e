import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { GameUi } from '../../table/game-ui.ts';
import './rules.css';

export function Rules({ ui, options, teaches }: { ui: GameUi; options: unknown; teaches?: boolean }): VNode {
  const Lesson = teaches ? ui.lesson?.(options) : undefined;
  const name = ui.variant?.(options);
  return (
    <section class="card stack rules" data-lesson={Lesson && true}>
      <h2>{name ? t`How to play: ${name}` : t`How to play`}</h2>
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
