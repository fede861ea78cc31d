import type { GameLine } from './format';

/** What a game's journal knows and its entries don't: when each was made, and whether the game has ever ended. */
export class GameTimes {
  readonly #times = new Map<number, number>();
  #endedAt: number | null = null;
  #over = false;

  constructor(lines: readonly GameLine[]) {
    for (const line of lines) this.add(line);
  }

  /** The `rev` that last ended the game, even if that has been undone. A redone or corrected end is no new one. */
  get endedAt(): number | null {
    return this.#endedAt;
  }

  /** In milliseconds since 1970. */
  at(rev: number): number {
    return this.#times.get(rev) ?? 0;
  }

  add({ rev, time, command, outcome }: GameLine): void {
    this.#times.set(rev, Date.parse(time) || 0);
    if (outcome === undefined) return;
    if (outcome && !this.#over && command.type !== 'undo' && command.type !== 'redo') this.#endedAt = rev;
    this.#over = outcome !== null;
  }
}
