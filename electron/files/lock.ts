import fs from 'node:fs';
import { tryLock } from 'fs-native-extensions';
import { open } from './disk';

/** Returns an unlock function, or null if another process has the lock. The lock ends with this process. */
export function lockFile(file: string): (() => void) | null {
  // Windows can't lock a handle that may only append.
  const descriptor = open(file, 'a+');
  const unlock = (): void => fs.closeSync(descriptor);
  if (tryLock(descriptor)) return unlock;
  unlock();
  return null;
}
