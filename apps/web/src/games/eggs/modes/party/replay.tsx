import type { PartyRecording } from '@oscurilandia/core/games/eggs';
import type { VNode } from 'preact';
import type { ReplayProps } from '../../mode-card.ts';
import { ReplayBoard } from '../../replay-board.tsx';
import { drawChase } from './road.ts';

export function PartyReplay(props: ReplayProps<PartyRecording>): VNode {
  const { limousine = [], size, eggs } = props.plaza;
  const now = eggs[props.count - 1]?.[3] ?? 0;
  return <ReplayBoard {...props} paint={() => (ctx) => drawChase(ctx, limousine, size, now)} />;
}
