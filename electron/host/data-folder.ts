import fs from 'node:fs';
import path from 'node:path';
import envPaths from 'env-paths';
import { tryLock } from 'fs-native-extensions';
import { makeFolder } from '../files/durable';
import { causeOf, Explained } from '../files/errors';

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

/** For an error of the operating system's, met while opening the folder or something in it. */
export function unusable(data: string, error: unknown): Explained {
  return new Explained(
    `The data folder ${data} can’t be used: ${causeOf(error)}. Put that right and start again, or name another with --data.`,
  );
}

export class InUse extends Explained {
  constructor(data: string) {
    super(`The data folder ${data} is in use by another Knobel. Close that one, or name another with --data.`);
  }
}

function openLock(data: string): number {
  try {
    makeFolder(data);
    return fs.openSync(path.join(data, 'lock'), 'a');
  } catch (error) {
    throw unusable(data, error);
  }
}

/** Keeps a second Knobel out until the returned function is called, or this process dies. */
export function lockFolder(data: string): () => void {
  const descriptor = openLock(data);
  const unlock = (): void => {
    fs.closeSync(descriptor);
  };
  if (tryLock(descriptor)) return unlock;
  unlock();
  throw new InUse(data);
}
