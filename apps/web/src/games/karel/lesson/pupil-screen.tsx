import { t } from '@lingui/core/macro';
import {
  type KarelTypes,
  type KarelView,
  markOf,
  type Pupil,
  rocksLeft,
  type StageLabel,
} from '@oscurilandia/core/games/karel';
import type { Signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { playerColour } from '../../../art/palette.ts';
import { remembered } from '../../../browser/remembered.ts';
import type { Table } from '../../../table/game-ui.ts';
import { MatchLayout } from '../../../table/match-layout.tsx';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { draftFor } from '../editor/draft.ts';
import { ProgramPanel, useTyping } from '../editor/program-panel.tsx';
import { Reference } from '../editor/reference.tsx';
import { Log } from '../run/log.tsx';
import { usePilot } from '../run/use-pilot.ts';
import { StageBoard } from '../stage/stage-board.tsx';
import { Status } from '../stage/status.tsx';
import { wordStage } from '../wording/stages.ts';
import { Path, Steps, stagesCleared, wordCleared } from './path.tsx';

/** The last program that this browser knows to have been run in a lesson. */
const lastRun = remembered('karel-last-run', '');

interface PupilScreenProps {
  table: Table<KarelTypes>;
  stages: readonly StageLabel[];
  own: Pupil;
  /** The way to go on elsewhere. */
  children: ComponentChildren;
}

/** One stage of a lesson. It takes whole programs only, since those are what a teacher marks. */
export function PupilScreen({ table, stages, own, children }: PupilScreenProps): VNode {
  const { view } = table;
  const pilot = usePilot(table);
  const draft = useDraft(view, own);
  const [isTyping, setTyping] = useTyping(pilot);
  const [dialog, setDialog] = useState<'help' | 'path'>();
  const [isLeaving, setLeaving] = useState(false);
  const close = (): void => setDialog(undefined);
  const isPractice = rocksLeft(view.start) === 0;
  const hint = isPractice ? t`Nothing to win here: try a program, and go on when you like.` : wordStage(view).hint;
  const { cleared } = markOf(own);
  const isNew = own.marks.length === 1 && own.attempts === 0 && view.pupils === undefined;
  const isDone = cleared && own.marks.length === stages.length;
  const goOn = async (): Promise<void> => {
    setLeaving(true);
    await table.play({ type: 'nextStage' });
    setLeaving(false);
  };
  const help = <Button size="small" onClick={() => setDialog('help')}>{t`Help`}</Button>;
  const elsewhere = (
    <>
      {children}
      {isNew && (
        <p class="quiet">{t`Began on another computer? Press this there, or ask your teacher for a link to your seat.`}</p>
      )}
    </>
  );
  return (
    <>
      <MatchLayout
        table={table}
        class={`karel-racing karel-with-program ${isTyping ? 'karel-typing' : ''}`}
        status={<Status table={table} world={pilot.world.value} />}
        board={
          <>
            <StageBoard pilot={pilot} colour={playerColour(table.player(own.player).look)} />
            <div class="karel-console karel-taught panel">
              <Log journal={pilot.journal.value} greeting={hint} />
              {isDone ? (
                <p class="karel-lesson-done" role="status">{t`You have cleared every stage!`}</p>
              ) : (
                (cleared || isPractice) && (
                  <Button tone="primary" icon="next" disabled={isLeaving} onClick={goOn}>
                    {own.marks.length < stages.length ? t`Next stage` : t`Finish`}
                  </Button>
                )
              )}
            </div>
          </>
        }
        side={
          <ProgramPanel pilot={pilot} draft={draft} onTyping={() => setTyping(true)}>
            {help}
          </ProgramPanel>
        }
        standings={
          <>
            <section class="karel-path-wide panel">
              <h2>{wordCleared(own, stages)}</h2>
              <Path stages={stages} own={own} />
              {elsewhere}
            </section>
            <div class="karel-path-narrow">
              <button
                type="button"
                class="panel"
                aria-haspopup="dialog"
                aria-label={wordCleared(own, stages)}
                onClick={() => setDialog('path')}
              >
                <span>
                  <Icon name="check" /> {stagesCleared(own)}/{stages.length}
                </span>
                <Steps stages={stages} own={own} />
              </button>
              {help}
            </div>
          </>
        }
      />
      {dialog === 'help' && <Reference hint={hint} onClose={close} />}
      {dialog === 'path' && (
        <Dialog title={wordCleared(own, stages)} onClose={close}>
          {elsewhere}
          <Path stages={stages} own={own} />
        </Dialog>
      )}
    </>
  );
}

/** This browser's draft, unless the pupil has since run a program for this stage on another computer. */
function useDraft(view: KarelView, { source, sourceAt, marks }: Pupil): Signal<string> {
  useEffect(() => {
    lastRun.value = source;
  }, [source]);
  return useMemo(() => {
    const draft = draftFor(view);
    if (source !== '' && source !== lastRun.peek() && sourceAt === marks.length - 1) draft.value = source;
    return draft;
  }, []);
}
