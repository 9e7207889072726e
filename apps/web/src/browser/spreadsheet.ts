import { stringify } from 'csv-stringify/browser/esm/sync';

export type Cell = string | number | null | undefined;

/** A CSV file that opens in Excel as it is, with every text still a text. Load this through `import()`. */
function spreadsheetOf(rows: Cell[][]): string {
  // Where a comma marks decimals, Excel splits columns at semicolons.
  const delimiter = (1.5).toLocaleString().includes(',') ? ';' : ',';
  // Without the mark, Excel misreads accents. Without the escape, it would run a name such as "=1+1".
  return stringify(rows, { delimiter, bom: true, escape_formulas: true, quoted_string: true });
}

export function downloadSpreadsheet(fileName: string, rows: Cell[][]): void {
  const href = `data:text/csv;charset=utf-8,${encodeURIComponent(spreadsheetOf(rows))}`;
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
}
