import type { Ms } from '@oscurilandia/core';
import { isInTrap, type KarelTypes, type World } from '@oscurilandia/core/games/karel';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { remembered } from '../../../browser/remembered.ts';
import { playSound, type SoundName } from '../../../sound/sounds.ts';
import type { Table } from '../../../table/game-ui.ts';
import { announce } from '../../../ui/messages.tsx';
import { describeRobot } from '../wording/places.ts';
import { Pilot } from './pilot.ts';
import { isFailure, type Playback, worldShown } from './playback.ts';

export const STEP_MS = { slow: 800, normal: 300, fast: 70, instant: 0 } satisfies Record<string, Ms>;
export type Speed = keyof typeof STEP_MS;
export const speed = remembered<Speed>('karel-speed', 'normal');

/** How often the server hears how far a program has been shown. */
const REPORT_MS: Ms = 1000;

/** Keeps a pilot in step with the server while it plays. */
export function usePilot(table: Table<KarelTypes>): Pilot {
  const pilot = useMemo(() => new Pilot(table.view, table.play), []);
  useLayoutEffect(() => pilot.follow(table.view), [table.view, pilot.unanswered.value]);

  usePlaying(pilot, table.state.paused);

  // A winner's score is fixed, so there is no hurry to tell.
  const isReporting = !table.state.paused && table.view.status !== 'won';
  useEffect(() => {
    const timer = isReporting ? setInterval(() => pilot.report(), REPORT_MS) : undefined;
    return () => clearInterval(timer);
  }, [isReporting]);
  return pilot;
}

/** Plays a pilot's runs, with their sounds. */
export function usePlaying(pilot: Pilot, isPaused: boolean): void {
  const playback = pilot.playback.value;
  const stepMs = STEP_MS[speed.value];
  useLayoutEffect(() => {
    if (!playback?.isPlaying || isPaused) return undefined;
    if (stepMs === 0) return pilot.seek(playback.steps.length);
    const timer = setTimeout(() => pilot.advance(), stepMs);
    return () => clearTimeout(timer);
  }, [playback, stepMs, isPaused]);

  useEffect(() => {
    if (!playback) return;
    const sound = soundOf(playback);
    if (sound && !document.hidden) playSound(sound, 0.6);
  }, [playback?.steps, playback?.position]);

  const robot = describeRobot(pilot.world.value);
  const lastTold = useRef(robot);
  useEffect(() => {
    if (playback?.isPlaying || robot === lastTold.current) return;
    lastTold.current = robot;
    announce(robot);
  }, [robot, playback?.isPlaying]);
}

function soundOf(playback: Playback): SoundName | undefined {
  const { steps, position } = playback;
  const before: World = worldShown({ ...playback, position: position - 1 });
  const after = worldShown(playback);
  if (isInTrap(after)) return 'disabled';
  if (isFailure(steps[position - 1]?.printed)) return 'refused';
  if (after.status !== before.status) return 'heal';
  if (after.bag !== before.bag) return after.bag > before.bag ? 'hit' : 'miss';
  return after.robot === before.robot ? undefined : 'step';
}
