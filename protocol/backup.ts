import { z } from 'zod';
import { call, noInput, noOutput, OPERATOR_ONLY, returns } from './call';
import { base64, flag } from './fields';

export interface BackupSummary {
  readonly time: string;
  readonly games: number;
}

export interface KeptName {
  readonly name: string;
  readonly kind: 'daily' | 'before-restore';
  readonly date: string;
}

export interface KeptBackup extends KeptName {
  /** Null if it can't be read. */
  readonly summary: BackupSummary | null;
}

/** The data is being replaced. `waiting` says why that is not complete yet, or is null. */
export interface Replaced {
  readonly waiting: string | null;
}

/** A backup is larger than a message may be, so it travels in parts. */
export const BACKUP_CALLS = {
  /** Creates a backup for `downloadBackup` to fetch. */
  makeBackup: call(noInput, returns<{ name: string; size: number }>(), OPERATOR_ONLY),
  downloadBackup: call(z.object({ at: z.int().min(0) }), returns<{ part: string }>(), OPERATOR_ONLY),
  uploadBackup: call(z.object({ part: base64, first: flag }), noOutput, OPERATOR_ONLY),
  /** `kept` names a stored backup, or is null for the one just uploaded. */
  restoreBackup: call(z.object({ kept: z.string().nullable() }), returns<Replaced>(), OPERATOR_ONLY),
  /** Returns once today's backup has been copied there. Null turns the second folder off. */
  setSecondFolder: call(z.object({ within: z.string().nullable() }), noOutput, OPERATOR_ONLY),
  fetchLostGames: call(noInput, returns<Replaced>(), OPERATOR_ONLY),
  giveUpLostGames: call(noInput, noOutput, OPERATOR_ONLY),
};
