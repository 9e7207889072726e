import { plural, t } from '@lingui/core/macro';
import { PUZZLE_EGGS, type PuzzleTypes } from '@oscurilandia/core/games/eggs';
import type { PlayerView } from '@oscurilandia/core/room';
import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Table } from '../../../../table/game-ui.ts';
import { Avatar, Name } from '../../../../ui/player.tsx';
import { EggLayout } from '../../egg-layout.tsx';
import { ModeWords } from '../../mode-card.ts';
import { PlazaBoard } from '../../plaza-board.tsx';
import { EggPicture } from '../../status.tsx';
import { useThrowing } from '../../use-throwing.ts';
import { useVolleys } from '../../use-volleys.ts';
import './puzzle.css';

export function PuzzleScreen({ table }: { table: Table<PuzzleTypes> }): VNode {
  const { name } = useContext(ModeWords);
  const { view, me } = table;
  const volleys = useVolleys(table);
  const { throwAt } = useThrowing(table, volleys(0));
  const eggsLeft = view.eggsLeft ?? 0;
  const isOpen = view.endedAt === null;
  const isDone = eggsLeft === 0 || view.wrecks.length === view.fleet.K + view.fleet.C + view.fleet.T;
  return (
    <EggLayout
      table={table}
      title={name}
      hand={
        <p class="reload" data-stage={isDone ? 'empty' : 'ready'} role="status">
          <EggPicture /> <span>{t`${plural({ count: eggsLeft }, { one: '# egg', other: '# eggs' })} left`}</span>
        </p>
      }
      side={me && <Carton eggs={eggsLeft} />}
    >
      {(plaza) =>
        isOpen && !me ? (
          <Cartons players={table.state.players.filter(({ rank }) => rank !== null)} />
        ) : (
          <PlazaBoard
            table={table}
            plaza={plaza}
            volley={volleys(0)}
            onChoose={isOpen && !isDone ? throwAt : undefined}
          >
            {isOpen && isDone && (
              <p class="egg-hint card">{t`You are done! The plaza is uncovered when everyone is.`}</p>
            )}
          </PlazaBoard>
        )
      }
    </EggLayout>
  );
}

function Carton({ eggs }: { eggs: number }): VNode {
  return (
    <span class="carton" role="img" aria-label={t`${plural({ count: eggs }, { one: '# egg', other: '# eggs' })} left`}>
      {Array.from({ length: PUZZLE_EGGS }, (_, egg) => (
        <i key={egg} data-spent={egg >= eggs || undefined} />
      ))}
    </span>
  );
}

/** All that someone who watches may see while others play. */
function Cartons({ players }: { players: PlayerView[] }): VNode {
  return (
    <section
      class="cartons"
      aria-label={t`Each plaza stays secret until everyone is done`}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must be able to reach it.
      tabIndex={0}
      style={{ '--across': Math.ceil(Math.sqrt(players.length)) }}
    >
      <h2>{t`Each plaza stays secret until everyone is done`}</h2>
      <ul>
        {players.map((player) => (
          <li key={player.id} class="panel">
            <p>
              <Avatar of={player} /> <Name of={player} /> <strong>{player.score}</strong>
            </p>
            <Carton eggs={player.reserve ?? 0} />
          </li>
        ))}
      </ul>
    </section>
  );
}
