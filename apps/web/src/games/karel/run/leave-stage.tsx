import { t } from '@lingui/core/macro';
import type { KarelTypes } from '@oscurilandia/core/games/karel';
import type { VNode } from 'preact';
import { goTo } from '../../../browser/route.ts';
import type { Table } from '../../../table/game-ui.ts';
import { Confirm } from '../../../ui/dialog.tsx';

/** What `Q` asks. */
export function LeaveStage({ table, onClose }: { table: Table<KarelTypes>; onClose(): void }): VNode {
  return table.isHost && !table.view.over ? (
    <Confirm
      question={t`Leave the stage, and end the match for everyone?`}
      action={t`End the match`}
      onConfirm={table.end}
      onClose={onClose}
    />
  ) : (
    <Confirm
      question={t`Leave the stage? The room’s link brings you back to it.`}
      action={t`Leave the stage`}
      onConfirm={() => goTo(null)}
      onClose={onClose}
    />
  );
}
