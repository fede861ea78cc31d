import type { BackupSummary } from '../../../protocol/backup';
import { causes } from '../../../text/causes';
import { statOf } from '../../files/disk';
import { readPart } from '../../files/durable';
import { causeOf } from '../../files/errors';
import type { NamedBytes } from '../../files/zip';
import { kindOf } from '../folder/file-kinds';
import { BadBackup, type ReadOptions } from './format';
import { filesOfGzip } from './read-gzip';
import { filesOfZip, manifestOf } from './read-zip';

export function packingOf(start: Buffer): 'zip' | 'gzip' | null {
  const mark = start.toString('hex', 0, 4);
  return mark === '504b0304' ? 'zip' : mark.startsWith('1f8b') ? 'gzip' : null;
}

export function packingAt(file: string): 'zip' | 'gzip' | null {
  return packingOf(readPart(file, 0, 4));
}

/** Turns an error into a `BadBackup`, except a system error, which says nothing about the backup. */
function asBadBackup(error: unknown): unknown {
  const stands = error instanceof BadBackup || (error instanceof Error && 'syscall' in error);
  if (stands) return error;
  const cause = causeOf(error);
  return new BadBackup('damaged', /central directory record|unexpected end/i.test(cause) ? causes.endMissing : cause);
}

/** The files in a backup of any release, one at a time. Throws a `BadBackup` at the first fault. */
export async function* filesOf(file: string, reading: ReadOptions = {}): AsyncGenerator<NamedBytes> {
  const packing = packingAt(file);
  if (!packing) throw new BadBackup('not-backup');
  try {
    yield* (packing === 'zip' ? filesOfZip : filesOfGzip)(file, reading);
  } catch (error) {
    throw asBadBackup(error);
  }
}

/** Version 1 has no manifest, so it is read through. */
export async function summaryOf(file: string): Promise<BackupSummary> {
  if (packingAt(file) === 'zip') {
    const { time, games } = await manifestOf(file).catch((error: unknown) => {
      throw asBadBackup(error);
    });
    return { time, games };
  }
  let games = 0;
  for await (const { path } of filesOf(file)) if (kindOf(path) === 'game') games++;
  return { time: (statOf(file)?.mtime ?? new Date()).toISOString(), games };
}
