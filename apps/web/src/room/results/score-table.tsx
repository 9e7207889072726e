import type { PlayerId } from '@oscurilandia/core';
import type { PlayerView } from '@oscurilandia/core/room';
import type { VNode } from 'preact';
import { translated } from '../../language/language.ts';
import { Avatar, Name, type Person } from '../../ui/player.tsx';
import { Crest } from '../teams.tsx';
import './score-table.css';

const t = translated({ en: { player: 'Player' }, es: { player: 'Jugador' } });

export interface Column {
  heading: string;
  of(player: PlayerId): string | number;
}

interface ScoreTableProps {
  caption: string;
  you: PlayerId | null;
  rows: (Person & Pick<PlayerView, 'id' | 'rank' | 'team'>)[];
  /** The first is what the rows are ranked by. */
  columns: Column[];
}

export function ScoreTable({ caption, you, rows, columns }: ScoreTableProps): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must be able to reach it.
    <section class="score-table" aria-label={caption} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">{t().player}</th>
            {columns.map(({ heading }) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((player) => (
            <tr key={player.id} data-you={player.id === you || undefined}>
              <th scope="row">
                <div>
                  <span class="score-rank">{player.rank}</span>
                  <Avatar of={player} />
                  <Crest team={player.team} />
                  <Name of={player} />
                </div>
              </th>
              {columns.map(({ heading, of }) => (
                <td key={heading}>{of(player.id)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
