import path from 'node:path';
import { logLines } from '../../../../text/log-lines';
import { exists, orWarn, readFile } from '../../../files/disk';
import { appendTo, writeWhole } from '../../../files/durable';
import { INVENTORY_PATH } from '../../folder/file-kinds';

/** A table's `rev` never gets this far beyond the highest in the inventory. */
export const REVS_UNLISTED = 100;

/** What is known of one game's journal, apart from the journal. */
export interface InventoryRow {
  readonly table: number;
  readonly game: number;
  /** The lowest and the highest `rev` that it is known to have held. The first is 0 if it was never legible. */
  readonly first: number;
  readonly last: number;
  /** The file's `stampOf` when it was last checked; 0 if it never was. */
  readonly stamp: number;
  /** It was missing or damaged then, and the operator chose to do without it. */
  readonly givenUp: boolean;
  /** A practice game is never missed, since Knobel removes old ones. */
  readonly practice?: boolean;
}

const STATE = { sound: 0, givenUp: 1, practice: 2 } as const;
const LINE = /^\[(\d+),(\d+),(\d+),(\d+),(\d+),([012])\]\r?$/gm;

function lineOf({ table, game, first, last, stamp, givenUp, practice }: InventoryRow): string {
  // The line break comes first, so that a line that was torn can't spoil the next.
  return `\n${JSON.stringify([table, game, first, last, stamp, STATE[practice ? 'practice' : givenUp ? 'givenUp' : 'sound']])}`;
}

/**
 * Lists every stored game, to detect a lost or truncated journal.
 * It is written after the journal, so it can lag but never be ahead, and a failed write refuses no entry.
 */
export class Inventory {
  gamesUsed = 0;
  /** By table, then by game. */
  readonly #listed = new Map<number, Map<number, InventoryRow>>();
  readonly #revs = new Map<number, number>();
  readonly #file: string;
  #unsaved = false;

  constructor(readonly data: string) {
    this.#file = path.join(data, INVENTORY_PATH);
    const text = exists(this.#file) ? readFile(this.#file).toString('latin1') : '';
    for (const line of text.matchAll(LINE)) {
      const [, table = 0, game = 0, first = 0, last = 0, stamp = 0, state] = line.map(Number);
      this.#put({
        table,
        game,
        first,
        last,
        stamp,
        givenUp: state === STATE.givenUp,
        ...(state === STATE.practice && { practice: true }),
      });
    }
  }

  get tables(): number[] {
    return [...this.#listed.keys()];
  }

  gamesAt(table: number): number[] {
    return [...(this.#listed.get(table)?.keys() ?? [])];
  }

  find(table: number, game: number): InventoryRow | undefined {
    return this.#listed.get(table)?.get(game);
  }

  revAt(table: number): number {
    return this.#revs.get(table) ?? 0;
  }

  /** Records a stored line. Writes only for a new game, an `important` line or every hundredth `rev`. */
  note(
    { table, game, practice }: Pick<InventoryRow, 'table' | 'game' | 'practice'>,
    rev: number,
    important: boolean,
  ): void {
    const known = this.find(table, game);
    if (known && !important && rev < this.revAt(table) + REVS_UNLISTED) return;
    const listed = {
      table,
      game,
      first: known?.first ?? rev,
      last: rev,
      stamp: 0,
      givenUp: false,
      ...(practice && { practice }),
    };
    this.#put(listed);
    orWarn(logLines.inventoryNotSaved, () => appendTo(this.#file, lineOf(listed)));
  }

  /** It is stored by the next `save`. */
  amend(listed: InventoryRow): void {
    this.#put(listed);
    this.#unsaved = true;
  }

  /** Likewise. */
  forget(table: number, game: number): void {
    this.#listed.get(table)?.delete(game);
    this.#unsaved = true;
  }

  /** Throws if the disk refuses. */
  save(): void {
    if (!this.#unsaved) return;
    const lines = [...this.#listed.values()].flatMap((games) => Array.from(games.values(), lineOf));
    writeWhole(this.#file, Buffer.from(lines.join('').slice(1)));
    this.#unsaved = false;
  }

  #put(listed: InventoryRow): void {
    const { table, game, last } = listed;
    this.#listed.set(table, (this.#listed.get(table) ?? new Map<number, InventoryRow>()).set(game, listed));
    this.#revs.set(table, Math.max(this.revAt(table), last));
    this.gamesUsed = Math.max(this.gamesUsed, game);
  }
}
