import { Backups } from './backup/backups';
import { Staging } from './backup/staging';
import { resetPinIfAsked } from './kiosk/forgotten';
import type { Notify } from './notices';
import { withPeopleFromJournals } from './roster/from-journals';
import type { Settings } from './schemas/settings';
import { SettingsFile, type OpenStore } from './settings';
import { findSettings } from './settings-recovery';
import { Tables } from './tables';
import { codeOf } from '../files/errors';
import { unusable } from './data-folder';

/** The newest backup's settings, if the data folder has no good ones. A backup can't be read without waiting. */
export async function settingsToFallBackOn(data: string): Promise<Settings | undefined> {
  try {
    const { current, recovery } = findSettings(data);
    const isGood = recovery ? recovery.from === 'copy' : current.saves > 0 || current.roster.length > 0;
    return isGood ? undefined : await new Backups(data).newestSettings();
  } catch (error) {
    throw codeOf(error) ? unusable(data, error) : error;
  }
}

/** Reads a locked data folder, and mends what it can. */
export function openStored(
  data: string,
  openStore: OpenStore,
  notify: Notify,
  kept?: Settings,
): { settings: SettingsFile; tables: Tables } {
  Staging.finish(data);
  const settings = new SettingsFile(data, openStore, notify, kept);
  resetPinIfAsked(data, settings, notify);
  const tables = new Tables(data, settings, notify);
  const seated = tables.revs().flatMap(([table]) => tables.at(table).view.players);
  if (settings.incomplete || seated.some((player) => !tables.roster.knows(player))) {
    settings.change({ roster: withPeopleFromJournals(settings.current.roster, data) });
    if (!settings.incomplete) notify({ kind: 'roster-recovered' });
  }
  return { settings, tables };
}
