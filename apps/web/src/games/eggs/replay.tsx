import { t } from '@lingui/core/macro';
import type { Ms } from '@oscurilandia/core';
import type { EggsReplay, PlazaRecording, Recording } from '@oscurilandia/core/games/eggs';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { FrameProps, Replayer } from '../../table/game-ui.ts';
import { cardOf } from './modes/all.ts';
import { ReplayBoard } from './replay-board.tsx';

type Archived = Recording | EggsReplay;

/** A finished round, egg by egg. Where there were several plazas, it shows one at a time, and frames count its eggs. */
export const eggsReplayer: Replayer<Archived> = {
  times(archived): Ms[] {
    const longest = plazasIn(archived).reduce((most, plaza) => (plaza.eggs.length > most.eggs.length ? plaza : most));
    return [0, ...longest.eggs.map(([, , , landedAt]) => landedAt - archived.opensAt)];
  },
  frameMs: 160,
  Frame,
};

function plazasIn(archived: Archived): PlazaRecording[] {
  return 'plazas' in archived ? archived.plazas : [{ players: [], ...archived.tablero }];
}

function Frame({ recording, frame, person }: FrameProps<Archived>): VNode {
  const plazas = plazasIn(recording);
  const [chosen, choose] = useState(0);
  const plaza = (plazas[chosen] ?? plazas[0]) as PlazaRecording;
  const Replay = ('mode' in recording && cardOf(recording).Replay) || ReplayBoard;
  return (
    <>
      {plazas.length > 1 && (
        <label class="field">
          {t`Plaza of`}
          <select value={chosen} onChange={({ currentTarget }) => choose(Number(currentTarget.value))}>
            {plazas.map(({ players }, place) => (
              <option key={place} value={place}>
                {players.map((player) => person(player).name).join(', ')}
              </option>
            ))}
          </select>
        </label>
      )}
      <Replay key={chosen} plaza={plaza as never} count={Math.min(frame, plaza.eggs.length)} person={person} />
    </>
  );
}
