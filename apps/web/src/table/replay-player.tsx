import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { clamp } from '../art/motion.ts';
import { minutesAndSeconds } from '../language/language.ts';
import { Button } from '../ui/button.tsx';
import type { Person } from '../ui/player.tsx';
import { useTimeout } from '../ui/use-timeout.ts';
import type { Replayer } from './game-ui.ts';
import './replay-player.css';

const STRANGER: Person = { name: '?', look: 11, bot: null };

interface ReplayPlayerProps {
  replayer: Replayer;
  recording: unknown;
  placings: (Person & { id: string })[];
  /** The frame that it opens on. */
  from?: number;
}

/** Plays one recording of any game. */
export function ReplayPlayer({ replayer, recording, placings, from = 0 }: ReplayPlayerProps): VNode {
  const times = useMemo(() => replayer.times(recording), [recording]);
  const last = times.length - 1;
  const [frame, setFrame] = useState(from);
  const [wantsToPlay, setWantsToPlay] = useState(false);
  const isPlaying = wantsToPlay && frame < last;

  useTimeout(() => setFrame(frame + 1), isPlaying && replayer.frameMs, [frame]);

  const toggle = (): void => {
    if (frame === last) setFrame(0);
    setWantsToPlay(!isPlaying);
  };
  const seek = (to: number): void => {
    setWantsToPlay(false);
    setFrame(clamp(to, 0, last));
  };
  const person = (player: string): Person => placings.find(({ id }) => id === player) ?? STRANGER;
  // What was played with no clock counts its moves.
  const clock = times[last] ? minutesAndSeconds(Math.floor((times[frame] ?? 0) / 1000)) : frame;
  return (
    <>
      <div class="replay-frame">
        <replayer.Frame recording={recording} frame={frame} person={person} />
      </div>
      <div class="replay-controls">
        <Button
          tone="primary"
          icon={isPlaying ? 'pause' : 'play'}
          label={isPlaying ? t`Pause` : t({ message: 'Play', context: 'a replay' })}
          onClick={toggle}
        />
        <Button icon="previous" label={t`Step back`} onClick={() => seek(frame - 1)} />
        <Button icon="next" label={t`Step forward`} onClick={() => seek(frame + 1)} />
        <input
          type="range"
          aria-label={t`Place in the replay`}
          aria-valuetext={`${frame} / ${last}, ${clock}`}
          max={last}
          value={frame}
          onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
        />
        <strong>{clock}</strong>
      </div>
    </>
  );
}
