import { t } from '@lingui/core/macro';
import type { KarelTypes } from '@oscurilandia/core/games/karel';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { playerColour } from '../../art/palette.ts';
import { remembered } from '../../browser/remembered.ts';
import { isolated } from '../../language/language.ts';
import type { Table } from '../../table/game-ui.ts';
import { MatchLayout } from '../../table/match-layout.tsx';
import { useEvents } from '../../table/use-events.ts';
import { Button } from '../../ui/button.tsx';
import { Choice } from '../../ui/choice.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { toast } from '../../ui/messages.tsx';
import { useCourse } from './course.ts';
import { draftFor } from './editor/draft.ts';
import { ProgramPanel, useTyping } from './editor/program-panel.tsx';
import { Reference } from './editor/reference.tsx';
import { Lesson } from './lesson/lesson.tsx';
import { LiveBoards } from './race/live-boards.tsx';
import { Progress } from './race/progress.tsx';
import { CommandLine } from './run/command-line.tsx';
import { CommandPad } from './run/command-pad.tsx';
import { LeaveStage } from './run/leave-stage.tsx';
import { Log } from './run/log.tsx';
import { usePilot } from './run/use-pilot.ts';
import { StageBoard } from './stage/stage-board.tsx';
import { Status } from './stage/status.tsx';
import { StillBoard } from './stage/still-board.tsx';
import { wordStage } from './wording/stages.ts';
import './match.css';

/** In a class, news of every win would keep covering the controls. */
const WINS_TOLD = 3;
const TOOLS = ['commands', 'program'] as const;
/** Which of the two a narrow screen shows. A wide one has room for both. */
const tool = remembered<(typeof TOOLS)[number]>('karel-tool', 'commands', 'tab');

interface Props {
  table: Table<KarelTypes>;
}

export function KarelMatch({ table }: Props): VNode {
  useEvents(table, (events, { view, player }) => {
    for (const event of events) {
      const isRivalsWin = event.type === 'progressed' && event.wonAt !== null && event.player !== view.seat;
      if (!isRivalsWin) continue;
      const rival = player(event.player);
      if ((rival.rank ?? 1) <= WINS_TOLD) toast(t`${{ name: isolated(rival.name) }} cleared the stage!`);
    }
  });
  useCourse(table.view);
  const { seat, lesson } = table.view;
  if (lesson) return <Lesson table={table} lesson={lesson} />;
  return seat === null ? <Watching table={table} /> : <Racing table={table} look={table.player(seat).look} />;
}

function Watching({ table }: Props): VNode {
  const { view } = table;
  return (
    <MatchLayout
      table={table}
      class={view.liveBoards ? 'karel-watching-live' : 'karel-watching'}
      status={<Status table={table} />}
      side={!view.liveBoards && <Progress table={table} />}
      board={view.liveBoards ? <LiveBoards table={table} /> : <StillBoard world={view.start} label={t`The stage`} />}
    />
  );
}

function Racing({ table, look }: Props & { look: number }): VNode {
  const { view } = table;
  const pilot = usePilot(table);
  const draft = useMemo(() => draftFor(view), []);
  const [isTyping, setTyping] = useTyping(pilot);
  const [dialog, setDialog] = useState<'help' | 'race' | 'leave'>();
  const close = (): void => setDialog(undefined);
  const { hint } = wordStage(view);

  const enter = (line: string): boolean => {
    const word = line.normalize('NFKC').toLowerCase();
    if (word === 'q') setDialog('leave');
    else if (word === 'reset') pilot.reset();
    else if (
      ['help', 'ayuda', '?', t({ message: 'help', context: 'typed in the command line, in lower case' })].includes(word)
    )
      setDialog('help');
    else return pilot.runLine(line);
    return true;
  };
  const extras = (
    <>
      {view.racers.length > 1 && (
        <Button size="small" icon="eye" label={t`The race`} onClick={() => setDialog('race')} />
      )}
      <Button size="small" onClick={() => setDialog('help')}>
        {t`Help`}
      </Button>
    </>
  );
  return (
    <>
      <MatchLayout
        table={table}
        class={`karel-racing karel-with-${tool.value} ${isTyping ? 'karel-typing' : ''}`}
        status={<Status table={table} world={pilot.world.value} />}
        board={
          <>
            <StageBoard pilot={pilot} colour={playerColour(look)} />
            <div class="karel-console panel">
              <Log journal={pilot.journal.value} greeting={hint} />
              <div class="karel-tools">
                <Choice
                  label={t`Control the robot with`}
                  value={tool.value}
                  options={TOOLS}
                  show={(name) => (name === 'commands' ? t`Commands` : t({ message: 'Program', context: 'noun' }))}
                  onChange={(name) => {
                    tool.value = name;
                    setTyping(false);
                  }}
                />
                {extras}
              </div>
              <CommandPad pilot={pilot} />
              <CommandLine onEnter={enter} />
            </div>
          </>
        }
        side={
          <ProgramPanel pilot={pilot} draft={draft} onTyping={() => setTyping(true)}>
            {extras}
          </ProgramPanel>
        }
      />
      {dialog === 'help' && <Reference hint={hint} onClose={close} />}
      {dialog === 'leave' && <LeaveStage table={table} onClose={close} />}
      {dialog === 'race' && (
        <Dialog title={t`The race`} isWide={view.liveBoards} onClose={close}>
          {view.liveBoards ? <LiveBoards table={table} /> : <Progress table={table} />}
        </Dialog>
      )}
    </>
  );
}
