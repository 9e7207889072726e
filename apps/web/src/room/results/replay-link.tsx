import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { replayPath } from '../../browser/route.ts';
import { Icon } from '../../ui/icon.tsx';

/** It opens beside the room, so that nobody leaves their seat to watch. */
export function ReplayLink({ watchKey, match }: { watchKey: string; match: number }): VNode {
  return (
    <a class="button" data-size="small" href={replayPath(watchKey, match)} target="_blank" rel="noreferrer">
      <Icon name="play" /> {t`Replay`}
    </a>
  );
}
