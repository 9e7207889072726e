import type { GridSize } from '@oscurilandia/core';
import { sizeOf, type World } from '@oscurilandia/core/games/karel';
import type { VNode } from 'preact';
import { playerColour } from '../../../art/palette.ts';
import { type Box, useBox } from '../../../ui/use-box.ts';
import { useScrollSign } from '../../../ui/use-scroll-sign.ts';
import { WorldPicture } from '../art/pictures.tsx';
import { describeRobot } from '../wording/places.ts';
import { RacerLine, type RacerLineProps } from './racers.tsx';

/** In pixels. Boards that would have to be narrower to fit scroll instead. */
const NARROWEST = 84;
const GAP = 6;
/** A card's name line, in ems, and its padding. */
const CAPTION = { ems: 1.7, padding: 3 };

interface BoardsProps {
  label: string;
  start: World;
  boards: (RacerLineProps & { player: string; world: World })[];
}

/** Everyone's board, as large as the parent allows. They keep their places, so that a pupil is easy to find again. */
export function Boards({ label, start, boards }: BoardsProps): VNode {
  const element = useScrollSign();
  const size = sizeOf(start);
  const box = useBox(element);
  // Names grow with the boards, for a big screen.
  const fontSize = Math.max(12, Math.min(40, widthToFit(box, boards.length, size, 15) / 11));
  const width = widthToFit(box, boards.length, size, fontSize);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must be able to reach it.
    <section ref={element} class="karel-live" aria-label={label} tabIndex={0}>
      <ul style={{ gap: `${GAP}px`, fontSize: `${fontSize}px` }} data-dense={width < 150 || undefined}>
        {boards.map(({ player, world, ...line }) => (
          <li key={player} style={{ width: `${width}px` }} data-won={line.wonAt !== null || undefined}>
            <RacerLine start={start} {...line} />
            <WorldPicture
              world={world}
              colour={playerColour(line.person.look)}
              side={width * Math.max(1, size.rows / size.columns)}
            />
            <span class="unseen">{describeRobot(world)}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

function widthToFit({ width, height }: Box, count: number, { rows, columns }: GridSize, fontSize: number): number {
  const caption = CAPTION.ems * fontSize + CAPTION.padding;
  const widths = Array.from({ length: count }, (_, index) => {
    const across = index + 1;
    const down = Math.ceil(count / across);
    return Math.min(width / across - GAP, ((height / down - GAP - caption) * columns) / rows);
  });
  return Math.floor(Math.max(NARROWEST, ...widths));
}
