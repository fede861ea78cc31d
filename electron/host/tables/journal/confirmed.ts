import { readPart } from '../../../files/durable';
import { gamesAt, journalOf } from '../../journal/paths';
import { JournalDamage, OPENING_BYTES } from '../../journal/rows';
import type { Inventory } from './inventory';
import { lastRev, readJournal, type StoredGame } from './read';

/** The `rev` before the start of the table's next game; 0 if there is none. */
function revBeforeNext(data: string, table: number, game: number): number {
  const next = gamesAt(data, table).find((each) => each > game);
  const opening = next === undefined ? '' : readPart(journalOf(data, table, next), 0, OPENING_BYTES).toString();
  return Number(/^\{"rev":(\d+)/m.exec(opening)?.[1] ?? 1) - 1;
}

/** The highest `rev` that a journal is known to have held: from the inventory, or else from the next game. */
export function confirmedRev(inventory: Inventory, table: number, game: number): number {
  return inventory.find(table, game)?.last ?? revBeforeNext(inventory.data, table, game);
}

/** Half a line at a journal's end is harmless after a power cut, but is damage if that line was confirmed. */
export function readConfirmed(inventory: Inventory, table: number, game: number): StoredGame {
  const stored = readJournal(journalOf(inventory.data, table, game));
  if (stored.torn && lastRev(stored) < confirmedRev(inventory, table, game)) throw new JournalDamage(stored.torn.place);
  return stored;
}
