import { t } from '@lingui/core/macro';
import { type Cell, cellAtIndex, type PlayerId, sameCell } from '@oscurilandia/core';
import type { LookoutsTypes, WatchedYard } from '@oscurilandia/core/games/eggs';
import { knowledgeOf, nextProof } from '@oscurilandia/core/games/eggs/solver';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { colourOf } from '../../../../art/teams.ts';
import { isolated } from '../../../../language/language.ts';
import { marked } from '../../../../language/marked.tsx';
import type { Table } from '../../../../table/game-ui.ts';
import { Placard } from '../../../../ui/placard.tsx';
import { Figure } from '../../../../ui/player.tsx';
import { cellName } from '../../cell-name.ts';
import { useThrowing } from '../../use-throwing.ts';
import type { Volley } from '../../volley.ts';
import type { Whose } from './art.ts';
import { Countdown } from './clock.tsx';
import { YardBoard } from './yard-board.tsx';
import './jobs.css';

interface JobProps {
  table: Table<LookoutsTypes>;
  volley: Volley;
}

/** A word or two, over the name of a cell. */
interface Word {
  text: string;
  cell?: Cell | undefined;
  tone?: 'call' | 'hit' | 'miss';
}

/** A friend's yard with its clues. A tap names a cell, and marks it for them where pointing is on. */
export function Calling({ table, volley, yard }: JobProps & { yard: WatchedYard }): VNode {
  const { player, splats, canPoint } = yard;
  const [tapped, setTapped] = useState<{ cell: Cell; eggsBefore: number }>();
  const isDone = !table.view.searching.includes(player);
  const taught = useMemo(() => (table.view.wave === 1 && !isDone ? lessonOn(yard) : undefined), [splats]);
  const called = yard.pointed ?? (tapped?.eggsBefore === splats.length ? tapped.cell : undefined);
  const next = isDone ? undefined : (called ?? taught?.cell);
  const choose = (cell: Cell): void => {
    if (isDone || yard.board[cell.row]?.[cell.column] !== '.') return;
    setTapped({ cell, eggsBefore: splats.length });
    if (canPoint) void table.play({ type: 'point', player, ...cell });
  };
  const said = tapped?.eggsBefore === splats.length - 1 ? tapped.cell : undefined;
  const ask = !canPoint ? t`Shout:` : called ? t`Pointed:` : t`Tap:`;
  const idle = canPoint ? t`Tap a vehicle’s cell` : t`Shout a vehicle’s cell`;
  const word: Word = next ? { text: ask, cell: next, tone: 'call' } : (verdictOn(yard, said) ?? { text: idle });
  const name = isolated(table.player(player).name);
  return (
    <Job
      table={table}
      whose="watched"
      friend={player}
      isDone={isDone}
      word={isDone ? { text: t`Clear!` } : word}
      title={canPoint ? t`Point for <who/>` : t`Shout to <who/>`}
    >
      <YardBoard
        table={table}
        yard={yard}
        whose="watched"
        label={t`The yard of ${name}, with its clues. Enter names a cell.`}
        volley={volley}
        marked={next}
        lit={taught?.clue}
        onChoose={choose}
      />
    </Job>
  );
}

/** The viewer's own yard, which shows no clue. */
export function Throwing({ table, volley }: JobProps): VNode {
  const { view } = table;
  const { board, splats, wrecks, survivors, fleet, pointed, lookouts, owner } = view;
  const { throwAt } = useThrowing(table, volley);
  const isDone = owner === null || !view.searching.includes(owner);
  const waiting: Word = verdictOn(view) ?? { text: t`Throw where they say` };
  const word: Word = isDone
    ? { text: owner === null ? t`You get a yard in the next wave` : t`Clear!` }
    : pointed
      ? { text: t`Throw:`, cell: pointed, tone: 'call' }
      : waiting;
  const title = isDone || lookouts.length === 0 ? t`Your yard` : t`Listen to <who/>`;
  return (
    <Job
      table={table}
      whose="own"
      friend={isDone ? table.me?.id : lookouts[0]}
      otherCallers={isDone ? 0 : lookouts.length - 1}
      isDone={isDone}
      word={word}
      title={title}
    >
      <YardBoard
        table={table}
        yard={{ board, splats, wrecks, survivors, fleet }}
        whose="own"
        label={t`Your yard. Arrow keys aim, Enter throws.`}
        volley={volley}
        marked={pointed}
        onChoose={(cell) => isDone || throwAt(cell)}
      >
        <Countdown table={table} />
      </YardBoard>
    </Job>
  );
}

/** The next cell to call, and the clue that proves it, if one does. */
function lessonOn(yard: WatchedYard): { cell: Cell; clue: Cell | undefined } | undefined {
  const known = knowledgeOf(yard);
  const { cells: [cell] = [], clues: [clue] = [] } = nextProof(known, 1) ?? {};
  return cell === undefined
    ? undefined
    : { cell: cellAtIndex(known.grid, cell), clue: clue && cellAtIndex(known.grid, clue.at) };
}

/** What became of the latest egg, and whether it went where its lookout `said`. */
function verdictOn({ splats }: Pick<WatchedYard, 'splats'>, said?: Cell): Word | undefined {
  const latest = splats.at(-1);
  if (!latest) return undefined;
  const [, row, column, kind] = latest;
  const cell = { row, column };
  const tone = kind ? 'hit' : 'miss';
  if (said && !sameCell(said, cell)) return { text: t`Not ${{ cell: cellName(said) }}! It went to`, cell, tone };
  return { text: kind ? t`Hit!` : t`Miss!`, cell, tone };
}

interface PanelProps {
  table: Table<LookoutsTypes>;
  whose: Whose;
  title: string;
  friend: PlayerId | undefined;
  otherCallers?: number;
  isDone: boolean;
  word: Word;
  children: ComponentChildren;
}

function Job({ table, whose, title, friend, otherCallers = 0, isDone, word, children }: PanelProps): VNode {
  const person = friend === undefined ? undefined : table.player(friend);
  const cell = word.cell && cellName(word.cell);
  const who = person ? <Placard name={person.name} colour={colourOf(person)} /> : <span />;
  return (
    <section class="job" data-whose={whose} data-done={isDone || undefined}>
      <div class="job-friend" key={friend}>
        <h2>{marked(title, { who })}</h2>
        {person && <Figure of={person} pose={isDone ? 'cheering' : word.tone === 'miss' ? 'egged' : 'ready'} />}
        {otherCallers > 0 && <span class="tag">+{otherCallers}</span>}
      </div>
      <p class="job-word" data-tone={word.tone} key={word.text + cell}>
        {word.text} {cell && <strong>{cell}</strong>}
      </p>
      <div class="job-yard">{children}</div>
    </section>
  );
}
