import { t } from '@lingui/core/macro';
import { type KarelTypes, markOf, type Pupil, type World } from '@oscurilandia/core/games/karel';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { playerColour } from '../../../art/palette.ts';
import { minutesAndSeconds } from '../../../language/language.ts';
import type { Table } from '../../../table/game-ui.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Listing } from '../editor/listing.tsx';
import { Log } from '../run/log.tsx';
import { Pilot } from '../run/pilot.ts';
import { spanShown } from '../run/playback.ts';
import { RunControls } from '../run/run-controls.tsx';
import { usePlaying } from '../run/use-pilot.ts';
import { StageBoard } from '../stage/stage-board.tsx';
import { wordAttempts } from '../wording/progress.ts';
import { Prose } from '../wording/prose.tsx';
import { wordSlip } from '../wording/slips.ts';
import { wordStage } from '../wording/stages.ts';
import { shownAs } from './names.ts';

interface PupilsProgramProps {
  table: Table<KarelTypes>;
  pupil: Pupil;
  onClose(): void;
}

/** A pupil's last program, played for the teacher. One that they run meanwhile waits to be asked for. */
export function PupilsProgram({ table, pupil: latest, onClose }: PupilsProgramProps): VNode {
  const [pupil, setPupil] = useState(latest);
  const { source, sourceAt } = pupil;
  const person = table.player(pupil.player);
  const stage = table.view.lesson?.stages[sourceAt];
  const { attempts, timeMs } = markOf(pupil, sourceAt);
  const slip = wordSlip(pupil);
  return (
    <Dialog title={shownAs(person)} isWide onClose={onClose}>
      {stage?.start && attempts > 0 ? (
        <>
          <p>
            <strong>
              <bdi>{wordStage(stage).title}</bdi>
            </strong>{' '}
            · {wordAttempts(attempts)} · {minutesAndSeconds(Math.round(timeMs / 1000))}
          </p>
          {slip && (
            <p class="karel-marking-slip">
              <Prose text={slip} />
            </p>
          )}
          <Playing
            key={`${sourceAt} ${source}`}
            pupil={pupil}
            start={stage.start}
            hint={wordStage(stage).hint}
            colour={playerColour(person.look)}
          />
        </>
      ) : (
        <p>{t`They have run nothing yet.`}</p>
      )}
      <div class="row">
        {(latest.source !== source || latest.sourceAt !== sourceAt) && (
          <Button tone="primary" icon="again" onClick={() => setPupil(latest)}>{t`Show their newer program`}</Button>
        )}
        {!person.connected &&
          !table.view.over &&
          table.state.players.includes(person) &&
          table.room?.handover(person.id)}
      </div>
    </Dialog>
  );
}

function Playing({ pupil, start, hint, colour }: { pupil: Pupil; start: World; hint: string; colour: string }): VNode {
  const { source, lastMistake } = pupil;
  const pilot = useMemo(() => new Pilot({ ...start, start, functions: [] }, async () => {}), []);
  const run = (isPlaying: boolean): void => pilot.runProgram(source, isPlaying);
  usePlaying(pilot, false);
  useLayoutEffect(() => run(true), []);
  const journal = pilot.journal.value;
  const line = lastMistake?.kind === 'syntax' ? lastMistake.line : spanShown(pilot.playback.value, source)?.line;
  return (
    <div class="karel-marking">
      <div class="karel-marking-board">
        <StageBoard pilot={pilot} colour={colour} label={t`The stage`} />
      </div>
      <div class="stack">
        <Listing source={source} line={line} />
        {lastMistake?.kind !== 'syntax' && (
          <>
            <RunControls pilot={pilot} draft={source} onRun={run} />
            <Log
              journal={{ ...journal, entries: journal.entries.filter(({ kind }) => kind !== 'program') }}
              greeting={hint}
            />
          </>
        )}
      </div>
    </div>
  );
}
