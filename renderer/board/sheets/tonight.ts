import type { TonightRow } from '../../../engine/records/tonight';

const owes = ({ beer, gin }: TonightRow): number => Number(beer.owed + gin.owed > 0);

/** The rows that fit in `lines`, preferring players who owe. If some don't fit, one line is reserved to say so. */
export function foremost(rows: readonly TonightRow[], lines: number): readonly TonightRow[] {
  if (rows.length <= lines) return rows;
  const picked = [...rows].sort((a, b) => owes(b) - owes(a)).slice(0, Math.max(0, lines - 1));
  return rows.filter((row) => picked.includes(row));
}
