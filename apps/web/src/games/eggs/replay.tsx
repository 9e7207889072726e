import { t } from '@lingui/core/macro';
import type { Ms, PlayerId } from '@oscurilandia/core';
import type { EggsReplay, PlazaRecording, Recording } from '@oscurilandia/core/games/eggs';
import type { VNode } from 'preact';
import { useCallback, useMemo, useState } from 'preact/hooks';
import { Board } from '../../board/board.tsx';
import type { Painter } from '../../board/layer.tsx';
import type { FrameProps, Replayer } from '../../table/game-ui.ts';
import type { Person } from '../../ui/player.tsx';
import { drawOwners } from './art/owners.ts';
import { drawPlaza } from './art/plaza.ts';
import { drawChase } from './art/road.ts';
import { reviewOf } from './modes/review.ts';
import { PlazaContents } from './plaza-contents.ts';
import { groundAfter } from './recorded.ts';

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
  const isReviewed = 'mode' in recording && recording.mode === 'puzzle';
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
      <Plaza
        key={chosen}
        plaza={plaza}
        count={Math.min(frame, plaza.eggs.length)}
        isReviewed={isReviewed}
        person={person}
      />
    </>
  );
}

interface PlazaProps {
  plaza: PlazaRecording;
  count: number;
  /** Keeps the vehicles covered, and weighs each egg before it lands. */
  isReviewed: boolean;
  person(id: PlayerId): Person;
}

function Plaza({ plaza, count, isReviewed, person }: PlazaProps): VNode {
  const { size, eggs, limousine } = plaza;
  const { contents, review, paint } = useMemo(() => {
    const next = isReviewed ? eggs[count] : undefined;
    const ground = groundAfter(plaza, count, !next);
    const review = next && reviewOf(ground, { row: next[1], column: next[2] });
    const paint: Painter = (ctx) => {
      if (ground.owners) drawOwners(ctx, ground, person);
      if (limousine) drawChase(ctx, limousine, size, eggs[count - 1]?.[3] ?? 0);
      review?.paint(ctx);
    };
    return { contents: new PlazaContents(ground, person), review, paint };
  }, [count]);
  const paintGround = useCallback<Painter>((ctx) => drawPlaza(ctx, size), [size]);
  return (
    <>
      <div class="replay-board">
        <Board
          size={{ rows: size, columns: size }}
          label={t`The plaza, replayed`}
          layers={[paintGround, contents.paint, paint]}
          describe={contents.describe}
        />
      </div>
      {isReviewed && (
        <p class="replay-caption" aria-live="polite">
          {review?.caption()}
        </p>
      )}
    </>
  );
}
