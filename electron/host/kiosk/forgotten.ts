import path from 'node:path';
import { namesIn, removeFolder } from '../../files/disk';
import type { Notify } from '../notices';
import type { SettingsStore } from '../settings/store';

/** Clears the PIN if the data folder holds a file or folder called `reset-pin`. */
export function resetPinIfAsked(data: string, settings: SettingsStore, notify: Notify): void {
  const request = namesIn(data).find((name) => /^reset-pin(\.txt)?$/i.test(name));
  if (request === undefined) return;
  settings.write({ pin: null });
  removeFolder(path.join(data, request));
  notify({ kind: 'pin-reset' });
}
