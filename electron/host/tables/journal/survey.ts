import { logLines } from '../../../../text/log-lines';
import { isBusy, orWarn, readFile, statOf } from '../../../files/disk';
import { codeOf } from '../../../files/errors';
import { gamesAt, journalOf, tablesIn } from '../../journal/paths';
import { JournalDamage } from '../../journal/rows';
import { confirmedRev, readConfirmed } from './confirmed';
import type { Inventory, InventoryRow } from './inventory';
import { isPracticeFile, legibleIn } from './legible';
import { lastRev } from './read';

/** A game whose journal is missing, damaged or shorter than it was. */
export interface LostGame extends InventoryRow {
  readonly missing: boolean;
  /** The highest `rev` that can still be read in it. */
  readonly legible: number;
}

const MISSING = 1;

/** Changes whenever the file does. */
function stampOf(file: string): number {
  const found = statOf(file);
  return found?.isFile() ? Math.abs(Math.round(found.mtimeMs)) + found.size * 1000 + MISSING + 1 : MISSING;
}

/** A journal is read only if it has changed since it was found sound. */
function check(inventory: Inventory, table: number, game: number): LostGame | null {
  const file = journalOf(inventory.data, table, game);
  if (inventory.find(table, game)?.practice) {
    if (isPracticeFile(file)) return null;
    inventory.forget(table, game);
  }
  const [known, stamp] = [inventory.find(table, game), stampOf(file)];
  const unchanged = known?.stamp === stamp;
  if (unchanged && !known.givenUp) return null;
  const found = { table, game, stamp, givenUp: unchanged };
  if (stamp === MISSING) return known ? { ...known, ...found, missing: true, legible: 0 } : null;
  try {
    const stored = readConfirmed(inventory, table, game);
    const [last, { practice }] = [lastRev(stored), stored.journal.head];
    if (known && last < known.last) return { ...known, ...found, missing: false, legible: last };
    inventory.amend({
      ...found,
      first: stored.lines[0]?.rev ?? 0,
      last,
      givenUp: false,
      ...(practice && { practice }),
    });
    return null;
  } catch (error) {
    if (isBusy(error) || !(error instanceof JournalDamage || codeOf(error))) throw error;
    const last = confirmedRev(inventory, table, game);
    const lines = error instanceof JournalDamage ? legibleIn(file, readFile(file), 0).lines : [];
    return { ...found, first: known?.first ?? lines[0]?.rev ?? 0, last, missing: false, legible: lastRev({ lines }) };
  }
}

/** Checks every game against the inventory and adds unlisted ones, in memory. Yields per game, to avoid blocking. */
export function* findLostGames(inventory: Inventory): Generator<LostGame | null> {
  for (const table of new Set([...tablesIn(inventory.data), ...inventory.tables])) {
    for (const game of new Set([...inventory.gamesAt(table), ...gamesAt(inventory.data, table)])) {
      let loss: LostGame | null = null;
      orWarn(logLines.notChecked(game), () => (loss = check(inventory, table, game)));
      yield loss;
    }
  }
}
