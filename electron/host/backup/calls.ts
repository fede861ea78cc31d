import type { BACKUP_CALLS } from '../../../protocol/backup';
import { isFailure, type Failure } from '../../../protocol/failure';
import { BACKUP_PART_BYTES, MEGABYTES } from '../../../protocol/limits';
import { causes } from '../../../text/causes';
import { logLines } from '../../../text/log-lines';
import { sizeOf } from '../../files/disk';
import { appendTo, discard, readPart } from '../../files/durable';
import { causeOf } from '../../files/errors';
import type { Caller, Handlers } from '../handlers';
import { today } from '../night';
import type { Backups } from './backups';
import { keepDaily, type UpkeepNeeds } from './daily';
import { BadBackup } from './format';
import { packingOf } from './read';
import type { ReplaceNeeds } from './replacement';
import { restore } from './restore';
import { saveBackup } from './save';
import { makeSecondFolder } from './second-folder';

const TOO_LARGE: Failure = { code: 'too-large', limit: `${MEGABYTES.backup} MB` };
const NO_TRANSFER: Failure = { code: 'bad-command', detail: causes.noTransfer };

/** The file that each page is sending or fetching. */
const transfers = new WeakMap<Caller, string>();

function endTransfer(caller: Caller): void {
  const file = transfers.get(caller);
  if (file) discard(file);
  transfers.delete(caller);
}

function beginTransfer(caller: Caller, backups: Backups): string {
  endTransfer(caller);
  const file = backups.transfers.reserve();
  transfers.set(caller, file);
  return file;
}

export function backupCalls(needs: ReplaceNeeds & UpkeepNeeds): Handlers<typeof BACKUP_CALLS> {
  const { folder, settings, backups, lostGames } = needs;
  return {
    makeBackup: async (_, caller) => {
      try {
        return await folder.exclusively(async () => {
          const file = beginTransfer(caller, backups);
          await saveBackup(needs, file, caller.progress);
          return { name: `knobel-backup-${today()}.zip`, size: sizeOf(file) };
        });
      } catch (error) {
        return { code: 'no-backup', cause: causeOf(error) };
      }
    },

    downloadBackup: ({ at }, caller) => {
      const file = transfers.get(caller);
      if (!file) return NO_TRANSFER;
      const part = readPart(file, at, BACKUP_PART_BYTES);
      if (at + part.length >= sizeOf(file)) endTransfer(caller);
      return { part: part.toString('base64') };
    },

    uploadBackup: ({ part, first }, caller) => {
      const bytes = Buffer.from(part, 'base64');
      if (first && !packingOf(bytes)) return new BadBackup('not-backup').failure;
      try {
        const file = first ? beginTransfer(caller, backups) : transfers.get(caller);
        if (!file) return NO_TRANSFER;
        appendTo(file, bytes);
        if (sizeOf(file) <= MEGABYTES.backup * 1e6) return null;
        endTransfer(caller);
        return TOO_LARGE;
      } catch (error) {
        endTransfer(caller);
        return { code: 'not-restored', cause: causeOf(error) };
      }
    },

    restoreBackup: async ({ kept }, caller) => {
      if (kept !== null && backups.names().every(({ name }) => name !== kept)) return { code: 'not-found', path: kept };
      const file = kept === null ? transfers.get(caller) : backups.fileOf(kept);
      const restored = file ? await restore(needs, file, caller.progress) : NO_TRANSFER;
      endTransfer(caller);
      if (!isFailure(restored)) console.warn(logLines.restored);
      return restored;
    },

    setSecondFolder: async ({ within }) => {
      const made = within === null ? { folder: null } : makeSecondFolder(folder.path, within);
      const failure = isFailure(made) ? made : settings.save({ secondFolder: made.folder });
      if (!failure) await keepDaily(needs);
      return failure;
    },

    fetchLostGames: () => lostGames.fetch(),
    giveUpLostGames: () => lostGames.giveUp(),
  };
}
