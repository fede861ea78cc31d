export interface Pace {
  readonly table: number;
  readonly done: boolean;
  /** From 0 to 1. */
  readonly progress: number;
  /** Time since the table's last entry. */
  readonly quietMs: number;
}

/** Longer than a round of throws takes, so the table's phone may have died. */
export const SILENT_MS = 3 * 60_000;

/** The table that the others wait for: the one silent longest or, once any has finished, the one furthest behind. */
export function slowestTable(paces: readonly Pace[]): number | null {
  const playing = paces.filter(({ done }) => !done);
  const [silent] = playing.filter(({ quietMs }) => quietMs >= SILENT_MS).sort((a, b) => b.quietMs - a.quietMs);
  const [behind] = playing.length < paces.length ? playing.sort((a, b) => a.progress - b.progress) : [];
  return (silent ?? behind)?.table ?? null;
}
