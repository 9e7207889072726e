import { t } from '@lingui/core/macro';
import type { Signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Pilot } from '../run/pilot.ts';
import { spanShown } from '../run/playback.ts';
import { RunControls } from '../run/run-controls.tsx';
import { ProgramEditor } from './program-editor.tsx';

interface ProgramPanelProps {
  pilot: Pilot;
  draft: Signal<string>;
  onTyping(): void;
  /** Beside the heading. */
  children: ComponentChildren;
}

/** Where a program is written and run. */
export function ProgramPanel({ pilot, draft, onTyping, children }: ProgramPanelProps): VNode {
  const run = (isPlaying: boolean): void => pilot.runProgram(draft.value, isPlaying);
  useLayoutEffect(() => pilot.edit(draft.value), [draft.value]);
  return (
    <>
      <div class="karel-program-heading">
        <h3>{t({ message: 'Program', context: 'noun' })}</h3>
        {children}
      </div>
      <ProgramEditor
        source={draft.value}
        running={spanShown(pilot.playback.value, draft.value)}
        onChange={(source) => {
          draft.value = source;
        }}
        onRun={() => run(true)}
        onTyping={onTyping}
      />
      <RunControls pilot={pilot} draft={draft.value} onRun={run} />
    </>
  );
}

/** While the learner types, a phone gives the editor more of the screen, until the robot next takes a step. */
export function useTyping(pilot: Pilot): [boolean, (isTyping: boolean) => void] {
  const typing = useState(false);
  const playback = pilot.playback.value;
  useLayoutEffect(() => playback && typing[1](false), [playback?.steps, playback?.position]);
  return typing;
}
