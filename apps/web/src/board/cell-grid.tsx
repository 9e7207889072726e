import { t } from '@lingui/core/macro';
import type { Cell } from '@oscurilandia/core';
import type { Ref, VNode } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import { inPixels, type Viewport } from './viewport.ts';

interface CellGridProps {
  gridRef: Ref<HTMLTableElement>;
  label: string;
  viewport: Viewport;
  cursor: Cell;
  describe(cell: Cell): string;
  onKeyDown(event: KeyboardEvent): void;
  onBlur(): void;
  onChoose(cell: Cell): void;
}

/** The board for keyboards and screen readers: a real grid, unseen, that lies exactly over the drawn one. */
export function CellGrid({ gridRef, label, viewport, cursor, describe, ...handlers }: CellGridProps): VNode {
  const id = useId();
  const { window, size } = viewport;
  const whole = viewport.rectOf({ x: 0, y: 0, width: size.columns, height: size.rows });
  const chooseWithoutPointer = ({ target, detail }: MouseEvent): void => {
    // A screen reader's click comes with no pointer events before it.
    if (detail !== 0 || !(target instanceof HTMLTableCellElement)) return;
    handlers.onChoose({ row: (target.parentElement as HTMLTableRowElement).rowIndex, column: target.cellIndex });
  };
  const labelOf = (row: number, column: number): string => {
    const what = describe({ row, column });
    if (size.cellName) return `${size.cellName({ row, column })}: ${what}`;
    return t`Row ${row}, column ${{ column: size.columnName?.(column) ?? column }}: ${what}`;
  };
  return (
    <div class="board-window" style={inPixels(window)}>
      <table
        ref={gridRef}
        // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's own pattern for a grid is a table.
        role="grid"
        tabIndex={0}
        aria-label={label}
        aria-activedescendant={`${id}-${cursor.row}-${cursor.column}`}
        style={inPixels({ ...whole, x: whole.x - window.x, y: whole.y - window.y })}
        onKeyDown={handlers.onKeyDown}
        onBlur={handlers.onBlur}
        onClick={chooseWithoutPointer}
      >
        <tbody>
          {Array.from({ length: size.rows }, (_, row) => (
            <Row
              key={row}
              id={`${id}-${row}`}
              labels={Array.from({ length: size.columns }, (_, column) => labelOf(row, column))}
            />
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Row({ id, labels }: { id: string; labels: string[] }): VNode {
  return useMemo(
    () => (
      <tr>
        {labels.map((label, column) => (
          <td key={column} id={`${id}-${column}`} aria-label={label} />
        ))}
      </tr>
    ),
    [labels.join()],
  );
}
