import path from 'node:path';
import { namesIn, removeFolder } from '../../files/disk';
import type { Notify } from '../notices';
import type { SettingsStore } from '../settings/store';

/** Whoever can make a file or folder called `reset-pin` in the data folder may do away with the PIN. */
export function resetPinIfAsked(data: string, settings: SettingsStore, notify: Notify): void {
  const request = namesIn(data).find((name) => /^reset-pin(\.txt)?$/i.test(name));
  if (request === undefined) return;
  settings.write({ pin: null });
  removeFolder(path.join(data, request));
  notify({ kind: 'pin-reset' });
}
