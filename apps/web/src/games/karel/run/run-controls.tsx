import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Button } from '../../../ui/button.tsx';
import type { Pilot } from './pilot.ts';
import { isAtEnd, isOfDraft } from './playback.ts';
import { type Speed, STEP_MS, speed } from './use-pilot.ts';

const ACTIONS = {
  run: () => t({ message: 'Run', context: 'a program' }),
  pause: () => t`Pause`,
  resume: () => t({ message: 'Go on', context: 'a paused program' }),
};

const SPEEDS: Record<Speed, () => string> = {
  slow: () => t({ message: 'Slow', context: 'speed' }),
  normal: () => t({ message: 'Normal', context: 'speed' }),
  fast: () => t({ message: 'Fast', context: 'speed' }),
  instant: () => t({ message: 'Instant', context: 'speed' }),
};

interface RunControlsProps {
  pilot: Pilot;
  draft: string;
  /** Starts a new run of the draft. */
  onRun(isPlaying: boolean): void;
}

export function RunControls({ pilot, draft, onRun }: RunControlsProps): VNode {
  const latest = pilot.playback.value;
  // Once its program is edited, a run gives way to a new one from the stage's start.
  const playback = latest && isOfDraft(latest, draft) ? latest : undefined;
  const position = playback?.position ?? 0;
  const length = playback?.steps.length ?? 0;
  const canGoOn = playback !== undefined && !isAtEnd(playback);
  const action = playback?.isPlaying ? 'pause' : canGoOn ? 'resume' : 'run';
  return (
    <div class="karel-controls">
      <div class="karel-timeline">
        <input
          type="range"
          aria-label={t`Step of the run`}
          min={0}
          max={length}
          value={position}
          disabled={length === 0}
          onInput={({ currentTarget }) => pilot.seek(currentTarget.valueAsNumber)}
        />
        <span aria-hidden="true">
          {position}/{length}
        </span>
      </div>
      <Button
        tone="primary"
        icon={action === 'pause' ? 'pause' : 'play'}
        onClick={() => (action === 'run' ? onRun(true) : pilot.seek(position, action === 'resume'))}
      >
        {ACTIONS[action]()}
      </Button>
      <Button icon="previous" label={t`Step back`} disabled={position === 0} onClick={() => pilot.seek(position - 1)} />
      <Button
        icon="next"
        label={t`Step forward`}
        disabled={playback !== undefined && !canGoOn}
        onClick={() => (canGoOn ? pilot.seek(position + 1) : onRun(false))}
      />
      <Button icon="again" label={t`Reset the stage`} onClick={() => pilot.reset()} />
      <select
        aria-label={t`Speed`}
        value={speed.value}
        onChange={({ currentTarget }) => {
          speed.value = currentTarget.value as Speed;
        }}
      >
        {(Object.keys(STEP_MS) as Speed[]).map((name) => (
          <option key={name} value={name}>
            {SPEEDS[name]()}
          </option>
        ))}
      </select>
    </div>
  );
}
