import type { DataFolder } from '../folder/data-folder';
import type { Notices } from '../notices';
import type { SettingsStore } from '../settings/store';
import type { Tables } from '../tables/tables';
import type { Backups } from './backups';

export interface Stores {
  readonly folder: DataFolder;
  readonly settings: SettingsStore;
  readonly tables: Tables;
  readonly notices: Notices;
  readonly backups: Backups;
}
