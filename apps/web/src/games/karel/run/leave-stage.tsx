import type { KarelTypes } from '@oscurilandia/core/games/karel';
import type { VNode } from 'preact';
import { goTo } from '../../../browser/route.ts';
import { translated } from '../../../language/language.ts';
import type { Table } from '../../../table/game-ui.ts';
import { Confirm } from '../../../ui/dialog.tsx';

const t = translated({
  en: {
    end: { question: 'Leave the stage, and end the match for everyone?', action: 'End the match' },
    leave: { question: 'Leave the stage? The room’s link brings you back to it.', action: 'Leave the stage' },
  },
  es: {
    end: { question: '¿Salir del nivel y terminar la partida para todos?', action: 'Terminar la partida' },
    leave: { question: '¿Salir del nivel? Puedes volver con el enlace de la sala.', action: 'Salir del nivel' },
  },
});

/** What `Q` asks. */
export function LeaveStage({ table, onClose }: { table: Table<KarelTypes>; onClose(): void }): VNode {
  return table.isHost && !table.view.over ? (
    <Confirm {...t().end} onConfirm={table.end} onClose={onClose} />
  ) : (
    <Confirm {...t().leave} onConfirm={() => goTo(null)} onClose={onClose} />
  );
}
