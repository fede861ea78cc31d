import path from 'node:path';
import { remove } from '../../files/disk';
import { keepCopy, shorten, syncFolder } from '../../files/durable';
import { JournalDamage, type LinePosition } from './rows';

/** Keeps a copy of a damaged journal under this suffix, and cuts the journal off before the damage. Returns the copy. */
export function setAside({ file, offset }: LinePosition, suffix: string): string {
  const keptAt = keepCopy(file, suffix);
  if (offset === 0) {
    remove(file);
    syncFolder(path.dirname(file));
  } else shorten(file, offset);
  return keptAt;
}

/** Runs `read` until it meets no more damage. `mend` must deal with each place that it is given. */
export function recovering<Value>(read: () => Value, mend: (place: LinePosition) => void): Value {
  for (;;) {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof JournalDamage)) throw error;
      mend(error.place);
    }
  }
}
