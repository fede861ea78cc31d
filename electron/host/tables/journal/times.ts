import type { GameLine } from './format';

/** When each entry of a game was made, and whether the game has ever ended. Only the journal records these. */
export class GameTimes {
  readonly #times = new Map<number, number>();
  #endedAt: number | null = null;
  #over = false;

  constructor(lines: readonly GameLine[]) {
    for (const line of lines) this.add(line);
  }

  /** The `rev` that last ended the game, even if undone since. Redoing or correcting the end doesn't change it. */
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
