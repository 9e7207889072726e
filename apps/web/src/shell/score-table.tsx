import { t } from '@lingui/core/macro';
import type { PlayerId } from '@oscurilandia/core';
import { type PlayerView, personOf } from '@oscurilandia/core/room';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { prefersStillness } from '../art/motion.ts';
import { isBigScreen } from '../browser/big-screen.ts';
import type { Column } from '../table/game-ui.ts';
import { Crest } from '../table/teams.tsx';
import { Avatar, Name, type Person } from '../ui/player.tsx';
import { useBox } from '../ui/use-box.ts';
import { useScrollSign } from '../ui/use-scroll-sign.ts';
import './score-table.css';

/** A big screen scrolls a long table by itself. */
const PAGE_MS = 3500;

interface ScoreTableProps {
  caption: string;
  you: PlayerId | null;
  rows: (Person & Pick<PlayerView, 'id' | 'rank' | 'team'>)[];
  /** The first is what the rows are ranked by. */
  columns: Column[];
}

export function ScoreTable({ caption, you, rows, columns }: ScoreTableProps): VNode {
  const scroller = useScrollSign();
  const { width } = useBox(scroller);
  useLayoutEffect(() => {
    const element = scroller.current;
    element?.removeAttribute('data-two-lines');
    element?.toggleAttribute('data-two-lines', element.scrollWidth > element.clientWidth + 1);
  }, [width, rows.length, columns.map(({ heading }) => heading).join()]);
  useEffect(() => {
    const element = scroller.current;
    if (!isBigScreen.value || !element) return undefined;
    const timer = setInterval(() => {
      if (element.matches(':hover, :focus')) return;
      const { scrollTop, clientHeight, scrollHeight } = element;
      const top = scrollTop + clientHeight + 1 >= scrollHeight ? 0 : scrollTop + clientHeight * 0.85;
      element.scrollTo({ top, behavior: prefersStillness() ? 'auto' : 'smooth' });
    }, PAGE_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <section
      ref={scroller}
      class="score-table"
      aria-label={caption}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must be able to reach it.
      tabIndex={0}
    >
      <table>
        <thead>
          <tr>
            <th scope="col">{t`Player`}</th>
            {columns.map(({ heading }) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((player) => (
            <tr key={player.id} data-you={personOf(player) === you || undefined}>
              <th scope="row">
                <div>
                  <span class="score-rank">{player.rank}</span>
                  <Avatar of={player} />
                  <Crest team={player.team} />
                  <Name of={player} />
                </div>
              </th>
              {columns.map(({ heading, of }) => (
                <td key={heading} data-heading={heading}>
                  {of(player.id)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
