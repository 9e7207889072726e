import type { Ms } from '@oscurilandia/core';
import { type KarelReplay, rocksLeft, worldsThrough } from '@oscurilandia/core/games/karel';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { FrameProps, Replayer } from '../../../table/game-ui.ts';
import { wordStage } from '../wording/stages.ts';
import { Boards } from './boards.tsx';

const DEED_MS: Ms = 250;

/** All the robots side by side. A frame is a moment at which any of them did something. */
export const karelReplayer: Replayer<KarelReplay> = {
  times: momentsOf,
  frameMs: DEED_MS,
  Frame: Race,
};

function Race({ recording, frame, person }: FrameProps<KarelReplay>): VNode {
  const { start } = recording;
  const moments = useMemo(() => momentsOf(recording), [recording]);
  const racers = useMemo(
    () =>
      recording.racers.map((racer) => ({
        ...racer,
        times: deedTimesOf(racer),
        worlds: worldsThrough(racer.moves.map(([, deeds]) => deeds).join(''), racer.from, start),
      })),
    [recording],
  );
  const now = moments[frame] ?? 0;
  const boards = racers.map(({ player, from, times, worlds, wonAt }) => {
    const world = worlds[times.findLastIndex((time) => time <= now)] ?? from;
    const rocks = rocksLeft(world);
    return { player, person: person(player), world, rocksLeft: rocks, wonAt: rocks === 0 ? wonAt : null };
  });
  const { title } = wordStage(recording);
  return (
    <>
      <h2>{title}</h2>
      <div class="replay-board">
        <Boards label={title} start={start} boards={boards} />
      </div>
    </>
  );
}

function momentsOf({ racers }: KarelReplay): Ms[] {
  return [0, ...new Set(racers.flatMap(deedTimesOf))].sort((a, b) => a - b);
}

/** The deeds of one run came at once. Here each gets a moment of its own. */
function deedTimesOf({ moves }: KarelReplay['racers'][number]): Ms[] {
  let last = 0;
  return moves.flatMap(([at, deeds]) =>
    [...deeds].map(() => {
      last = Math.max(last + DEED_MS, at - (at % DEED_MS));
      return last;
    }),
  );
}
