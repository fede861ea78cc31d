import { isDeepStrictEqual } from 'node:util';
import type { Fallback } from './backup/fallback';
import { Staging } from './backup/staging';
import { resetPinIfAsked } from './kiosk/forgotten';
import type { Notify } from './notices';
import { withPeopleFromJournals } from './roster/from-journals';
import { SettingsStore, type OpenStore } from './settings/store';
import { Inventory } from './tables/journal/inventory';
import { Tables } from './tables/tables';

/** Reads a locked data folder, and mends what it can. */
export function openStored(
  data: string,
  openStore: OpenStore,
  notify: Notify,
  fallback: Fallback,
): { settings: SettingsStore; tables: Tables } {
  Staging.finish(data);
  const settings = new SettingsStore(data, openStore, notify, fallback.settings);
  resetPinIfAsked(data, settings, notify);
  const inventory = new Inventory(data);
  for (const game of fallback.games ?? []) inventory.amend(game);
  const tables = new Tables(inventory, settings, notify);

  const seated = tables.revs().flatMap(([table]) => tables.at(table).view.players);
  if (!settings.hadCopy || seated.some((player) => !tables.roster.knows(player))) {
    const roster = withPeopleFromJournals(settings.current.roster, data);
    if (!isDeepStrictEqual(roster, settings.current.roster)) {
      settings.change({ roster });
      if (!settings.recovered) notify({ kind: 'roster-recovered' });
    }
  }
  return { settings, tables };
}
