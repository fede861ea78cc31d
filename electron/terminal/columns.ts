type Row = readonly string[];

/** The first `labels` columns are set left, and the figures after them right. */
export function aligned(rows: readonly Row[], labels: number): string[] {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const pad = (cell: string, column: number): string =>
    column < labels ? cell.padEnd(width(column)) : cell.padStart(width(column));
  return rows.map((row) => row.map(pad).join('  '));
}
