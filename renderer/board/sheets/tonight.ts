import type { TonightRow } from '../../../engine/records/tonight';

const owes = ({ beer, gin }: TonightRow): number => Number(beer.owed + gin.owed > 0);

/** Who gets one of the `lines` on the TV: debtors before the rest. If any are left out, one line is kept to say so. */
export function foremost(rows: readonly TonightRow[], lines: number): readonly TonightRow[] {
  if (rows.length <= lines) return rows;
  const picked = [...rows].sort((a, b) => owes(b) - owes(a)).slice(0, Math.max(0, lines - 1));
  return rows.filter((row) => picked.includes(row));
}
