import type { VNode } from 'preact';
import { translated } from '../../../language/language.ts';
import { Button } from '../../../ui/button.tsx';
import type { Pilot } from './pilot.ts';
import { isAtEnd, isOfDraft } from './playback.ts';
import { type Speed, STEP_MS, speed } from './use-pilot.ts';

const t = translated({
  en: {
    run: 'Run',
    pause: 'Pause',
    resume: 'Go on',
    back: 'Step back',
    forward: 'Step forward',
    reset: 'Reset the stage',
    speed: 'Speed',
    speeds: { slow: 'Slow', normal: 'Normal', fast: 'Fast', instant: 'Instant' },
    position: 'Step of the run',
  },
  es: {
    run: 'Ejecutar',
    pause: 'Pausa',
    resume: 'Seguir',
    back: 'Un paso atrás',
    forward: 'Un paso adelante',
    reset: 'Reiniciar el nivel',
    speed: 'Velocidad',
    speeds: { slow: 'Lento', normal: 'Normal', fast: 'Rápido', instant: 'Directo' },
    position: 'Paso de la ejecución',
  },
});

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
          aria-label={t().position}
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
        {t()[action]}
      </Button>
      <Button icon="previous" label={t().back} disabled={position === 0} onClick={() => pilot.seek(position - 1)} />
      <Button
        icon="next"
        label={t().forward}
        disabled={playback !== undefined && !canGoOn}
        onClick={() => (canGoOn ? pilot.seek(position + 1) : onRun(false))}
      />
      <Button icon="again" label={t().reset} onClick={() => pilot.reset()} />
      <select
        aria-label={t().speed}
        value={speed.value}
        onChange={({ currentTarget }) => {
          speed.value = currentTarget.value as Speed;
        }}
      >
        {(Object.keys(STEP_MS) as Speed[]).map((name) => (
          <option key={name} value={name}>
            {t().speeds[name]}
          </option>
        ))}
      </select>
    </div>
  );
}
