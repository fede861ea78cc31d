import { printable } from './print';

type Row = readonly string[];

/** Left-aligns the first `labels` columns, and right-aligns the rest. */
export function aligned(cells: readonly Row[], labels: number): string[] {
  // Measured as they will be printed.
  const rows = cells.map((row) => row.map(printable));
  const widths: number[] = [];
  for (const row of rows) row.forEach(({ length }, column) => (widths[column] = Math.max(widths[column] ?? 0, length)));
  const pad = (cell: string, column: number): string =>
    column < labels ? cell.padEnd(widths[column] ?? 0) : cell.padStart(widths[column] ?? 0);
  return rows.map((row) => row.map(pad).join('  '));
}
