import { type Cell, type PlayerId, sameCell } from '@oscurilandia/core';
import { footprint, type HideView } from '@oscurilandia/core/games/eggs';
import { palette, TEXT_FONT } from '../../../../art/palette.ts';
import { box, type Context, placed } from '../../../../art/pen.ts';
import { colourOf } from '../../../../art/teams.ts';
import type { Person } from '../../../../ui/player.tsx';

type Owned = Pick<HideView, 'finds' | 'owners' | 'wrecks' | 'survivors'>;
type Tag = Cell & { owner: PlayerId | null };

/** One for each vehicle that is shown whole, and one for each hit on the others. */
function tagsOf({ finds, owners, wrecks, survivors }: Owned): (Tag & { cells: Cell[] })[] {
  const whole = [...wrecks.map(({ vehicle }) => vehicle), ...survivors].map(({ kind, row, column }, index) => ({
    owner: owners[index] ?? null,
    row,
    column,
    cells: footprint(kind, { row, column }),
  }));
  const hits = finds
    .map(([owner, row, column]) => ({ owner, row, column, cells: [{ row, column }] }))
    .filter(
      (hit) => !whole.some(({ owner, cells }) => owner === hit.owner && cells.some((cell) => sameCell(cell, hit))),
    );
  return [...whole, ...hits];
}

export function ownersAt(view: Owned, cell: Cell): (PlayerId | null)[] {
  return tagsOf(view).flatMap(({ owner, cells }) => (cells.some((other) => sameCell(other, cell)) ? [owner] : []));
}

/** Whose each vehicle is, as a number plate in their colour with their initial. */
export function drawOwners(ctx: Context, view: Owned, personOf: (id: PlayerId) => Person): void {
  const tags = tagsOf(view);
  for (const [index, { owner, row, column }] of tags.entries()) {
    const below = tags.slice(0, index).filter((other) => sameCell(other, { row, column })).length;
    const person = owner === null ? undefined : personOf(owner);
    // Browsers round tiny font sizes, so the letter is set large and scaled down.
    placed(ctx, { x: column + 0.2 + below * 0.45, y: row + 0.2, scale: 0.56 / 40 }, () => {
      box(ctx, -20, -20, 40, 40, 10, person ? colourOf(person) : palette.sand, 4);
      Object.assign(ctx, {
        font: `900 34px ${TEXT_FONT}`,
        textAlign: 'center',
        textBaseline: 'middle',
        fillStyle: palette.ink,
      });
      ctx.fillText(person ? ([...person.name][0] ?? '').toUpperCase() : '★', 0, 3, 34);
    });
  }
}
