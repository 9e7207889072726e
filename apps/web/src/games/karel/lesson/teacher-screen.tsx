import { plural, t } from '@lingui/core/macro';
import type { PlayerId } from '@oscurilandia/core';
import { type KarelTypes, type LessonSheet, type Progress, progressOf } from '@oscurilandia/core/games/karel';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Clock } from '../../../table/clock.tsx';
import type { Table } from '../../../table/game-ui.ts';
import { Button } from '../../../ui/button.tsx';
import { Confirm } from '../../../ui/dialog.tsx';
import { usePolled } from '../../../ui/use-polled.ts';
import { wordProgress } from '../wording/progress.ts';
import { Grid, MarkTile } from './grid.tsx';
import { byName } from './names.ts';
import { PupilsProgram } from './pupils-program.tsx';
import { downloadSheet } from './sheet.ts';
import { StuckPupils } from './stuck-pupils.tsx';
import './teacher-screen.css';

const LEGEND: Progress[] = ['done', 'trying', 'stuck', 'not-started'];
/** A pupil can become stuck by doing nothing, so the screen looks at the clock this often. */
const LOOK_MS = 5000;
/** A full class runs many programs a second. Laying the grid out for each would swamp a slow laptop. */
const REDRAW_MS = 500;

interface TeacherScreenProps {
  table: Table<KarelTypes>;
  sheet: LessonSheet;
  /** More actions. */
  children: ComponentChildren;
}

export function TeacherScreen(props: TeacherScreenProps): VNode {
  const [shown, setShown] = useState(props);
  const latest = useRef(props);
  latest.current = props;
  useEffect(() => {
    const timer = setInterval(() => setShown(latest.current), REDRAW_MS);
    return () => clearInterval(timer);
  }, []);
  return useMemo(() => <Desk {...shown} />, [shown]);
}

function Desk({ table, sheet, children }: TeacherScreenProps): VNode {
  const { view, player } = table;
  const [shownId, show] = useState<PlayerId>();
  const [isEnding, setEnding] = useState(false);
  usePolled(() => Math.floor(table.now() / LOOK_MS));
  const now = table.now();
  const pupils = byName(sheet.pupils, player);
  const stuck = pupils.filter((pupil) => progressOf(pupil, undefined, now) === 'stuck');
  const shown = pupils.find((pupil) => pupil.player === shownId);
  return (
    <div class="karel-teacher">
      <div class="karel-teacher-head">
        <h2>
          {view.over ? t`The lesson is over` : t`Your class`}{' '}
          <span class="tag">{plural(pupils.length, { one: '# pupil', other: '# pupils' })}</span>
        </h2>
        {view.endsAt !== null && !view.over && <Clock endsAt={view.endsAt} now={table.now} />}
        <div class="row">
          {children}
          <Button
            size="small"
            tone={view.over ? 'primary' : 'plain'}
            icon="download"
            onClick={() => downloadSheet(sheet, player)}
          >
            {t`Download the sheet`}
          </Button>
          {!view.over && <Button size="small" icon="flag" onClick={() => setEnding(true)}>{t`End the lesson`}</Button>}
        </div>
      </div>
      <div class="karel-teacher-grid card">
        {pupils.length > 0 ? (
          <Grid stages={sheet.stages} pupils={pupils} player={player} now={now} onShow={show} />
        ) : (
          <div class="karel-teacher-empty stack">
            <h3>{t`Nobody has come yet`}</h3>
            <p>{t`Share the link, now or as homework. Pupils can come at any time, and you need not be here.`}</p>
            {table.room?.invite}
          </div>
        )}
        <ul class="karel-legend quiet">
          {LEGEND.map((progress) => (
            <li key={progress}>
              <MarkTile progress={progress} /> {wordProgress(progress)}
            </li>
          ))}
          <li>{t`Numbers are attempts.`}</li>
        </ul>
      </div>
      <StuckPupils stages={sheet.stages} pupils={stuck} player={player} onShow={show} />
      {shown && <PupilsProgram table={table} pupil={shown} onClose={() => show(undefined)} />}
      {isEnding && (
        <Confirm
          question={t`End the lesson for everyone? For homework, leave it running.`}
          action={t`End the lesson`}
          onConfirm={table.end}
          onClose={() => setEnding(false)}
        />
      )}
    </div>
  );
}
