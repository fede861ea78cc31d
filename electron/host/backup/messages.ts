import type { Nothing, Venue } from '../../../protocol/messages';
import type { Replaced } from './replacement';

/** A backup is larger than a message may be, so it travels in parts, as base64. */
export interface BackupCalls {
  /** Saves one for `downloadBackup` to fetch. */
  makeBackup: { input: Nothing; output: { name: string; size: number } };
  downloadBackup: { input: { at: number }; output: { part: string } };
  uploadBackup: { input: { part: string; first: boolean }; output: Nothing };
  /** A kept backup by its name, or with null the one just uploaded. */
  restoreBackup: { input: { kept: string | null }; output: Replaced };
  /** Answers once today's backup is there too. Null does without one. */
  setSecondFolder: { input: { within: string | null }; output: Venue };
  /** Opens the desktop's own dialog. Null if it was cancelled, and outside the desktop app. */
  pickFolder: { input: Nothing; output: { folder: string | null } };
  fetchLostGames: { input: Nothing; output: Replaced };
  giveUpLostGames: { input: Nothing; output: Nothing };
}
