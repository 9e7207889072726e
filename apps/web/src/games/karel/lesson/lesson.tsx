import { t } from '@lingui/core/macro';
import type { KarelTypes, LessonView } from '@oscurilandia/core/games/karel';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Table } from '../../../table/game-ui.ts';
import { Button } from '../../../ui/button.tsx';
import { ClassProgress } from './class-progress.tsx';
import { PupilScreen } from './pupil-screen.tsx';
import { Report } from './report.tsx';
import { TeacherScreen } from './teacher-screen.tsx';

/** Each of a lesson's viewers has a screen of their own. A teacher who plays too may look at a pupil's. */
export function Lesson({ table, lesson }: { table: Table<KarelTypes>; lesson: LessonView }): VNode {
  const { pupils, over } = table.view;
  const { own } = lesson;
  const [isTrying, setTrying] = useState(false);
  if (pupils && (!isTrying || !own || over)) {
    return (
      <TeacherScreen table={table} sheet={{ stages: lesson.stages, pupils }}>
        {own && !over && <Button size="small" icon="play" onClick={() => setTrying(true)}>{t`Try it`}</Button>}
      </TeacherScreen>
    );
  }
  if (!own) return <ClassProgress table={table} lesson={lesson} />;
  if (over) return <Report stages={lesson.stages} own={own} />;
  return (
    <PupilScreen key={own.marks.length} table={table} stages={lesson.stages} own={own}>
      {pupils ? (
        <Button size="small" icon="grid" onClick={() => setTrying(false)}>{t`Your class`}</Button>
      ) : (
        table.room?.handover(own.player)
      )}
    </PupilScreen>
  );
}
