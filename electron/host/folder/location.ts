import path from 'node:path';
import envPaths from 'env-paths';
import { terminal } from '../../../text/terminal';
import { makeFolder } from '../../files/durable';
import { causeOf, fileOf, UserError } from '../../files/errors';
import { lockFile } from '../../files/lock';

const USUAL = envPaths('Knobel', { suffix: '' });

export function cacheFolder(): string {
  return USUAL.cache;
}

export function namedFolder(named?: string): string | undefined {
  return [named, process.env.KNOBEL_DATA].find(Boolean);
}

/** `--data`, else `KNOBEL_DATA`, else the operating system's usual place. */
export function dataFolder(named?: string): string {
  return path.resolve(namedFolder(named) ?? USUAL.data);
}

/** Explains a system error from opening the data folder or something in it. */
export function unusable(data: string, error: unknown): UserError {
  const file = path.relative(data, fileOf(error) ?? data);
  const where = file === '' || file.startsWith('..') ? '' : ` (${file})`;
  return new UserError(terminal.folderUnusable(data, causeOf(error), where));
}

export class InUse extends UserError {
  constructor(data: string) {
    super(terminal.folderInUse(data));
  }
}

/** Keeps a second Knobel out until the returned function is called, or this process dies. */
export function lockFolder(data: string): () => void {
  let unlock;
  try {
    makeFolder(data);
    unlock = lockFile(path.join(data, 'lock'));
  } catch (error) {
    throw unusable(data, error);
  }
  if (!unlock) throw new InUse(data);
  return unlock;
}
