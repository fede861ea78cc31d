import path from 'node:path';
import { remove } from '../../files/disk';
import { keepCopy, shorten, syncFolder } from '../../files/durable';
import { JournalDamage, type LinePosition } from './rows';

/** Copies a damaged journal under this suffix, and cuts the original before the damage. Returns the copy's path. */
export function setAside({ file, offset }: LinePosition, suffix: string): string {
  const keptAt = keepCopy(file, suffix);
  if (offset === 0) {
    remove(file);
    syncFolder(path.dirname(file));
  } else shorten(file, offset);
  return keptAt;
}

/** Retries `read` until it meets no more damage. `mend` must fix each place, or this never ends. */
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
