import type { HideRecording } from '@oscurilandia/core/games/eggs';
import type { VNode } from 'preact';
import type { Painter } from '../../../../board/layer.tsx';
import type { ReplayProps } from '../../mode-card.ts';
import type { Ground } from '../../plaza-contents.ts';
import { ReplayBoard } from '../../replay-board.tsx';
import { drawOwners } from './owners.ts';

export function HideReplay(props: ReplayProps<HideRecording>): VNode {
  const { vehicles, owners } = props.plaza;
  const paint = ({ wrecks, survivors }: Ground): Painter => {
    const shown = [...wrecks.map(({ vehicle }) => vehicle), ...survivors];
    const owned = { wrecks, survivors, finds: [], owners: shown.map((it) => owners[vehicles.indexOf(it)] ?? null) };
    return (ctx) => drawOwners(ctx, owned, props.person);
  };
  return <ReplayBoard {...props} paint={paint} />;
}
