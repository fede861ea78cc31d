import { z } from 'zod';
import { BACKUP_PART_BYTES, MEGABYTES } from '../../../protocol/limits';
import { sizeOf } from '../../files/disk';
import { appendTo, discard, readPart } from '../../files/durable';
import { causeOf } from '../../files/errors';
import { today } from './backups';
import { keepDaily } from './daily';
import { BadBackup } from './format';
import type { BackupCalls } from './messages';
import { packingOf } from './read';
import { restore } from './restore';
import { saveBackup } from './save';
import { makeSecondFolder } from './second-folder';
import { isFailure, type Failure } from '../../../protocol/failure';
import { mayOperate } from '../../../protocol/roles';
import { flag } from '../../../protocol/fields';
import { call, upload, type Caller, type Handlers } from '../handlers';

const TOO_LARGE: Failure = { code: 'too-large', limit: `${MEGABYTES.backup} MB` };
const NO_TRANSFER: Failure = { code: 'bad-command', detail: 'no backup is on its way' };

/** The file that each page is sending or fetching. */
const transfers = new WeakMap<Caller, string>();

function endTransfer(caller: Caller): void {
  const file = transfers.get(caller);
  if (file) discard(file);
  transfers.delete(caller);
}

function beginTransfer(caller: Caller): string {
  endTransfer(caller);
  const file = caller.host.transfers.reserve();
  transfers.set(caller, file);
  return file;
}

export const BACKUP_CALLS: Handlers<keyof BackupCalls> = {
  makeBackup: call(z.object({}), mayOperate, async (caller) => {
    try {
      return await caller.host.chore(async () => {
        const file = beginTransfer(caller);
        await saveBackup(caller.host, file, caller.progress);
        return { name: `knobel-backup-${today()}.zip`, size: sizeOf(file) };
      });
    } catch (error) {
      return { code: 'no-backup', cause: causeOf(error) } as const;
    }
  }),

  downloadBackup: call(z.object({ at: z.int().min(0) }), mayOperate, (caller, { at }) => {
    const file = transfers.get(caller);
    if (!file) return NO_TRANSFER;
    const part = readPart(file, at, BACKUP_PART_BYTES);
    if (at + part.length >= sizeOf(file)) endTransfer(caller);
    return { part: part.toString('base64') };
  }),

  uploadBackup: call(z.object({ part: upload, first: flag }), mayOperate, (caller, { part, first }) => {
    if (first && !packingOf(part)) return new BadBackup('not-backup').failure;
    try {
      const file = first ? beginTransfer(caller) : transfers.get(caller);
      if (!file) return NO_TRANSFER;
      appendTo(file, part);
      if (sizeOf(file) <= MEGABYTES.backup * 1e6) return {};
      endTransfer(caller);
      return TOO_LARGE;
    } catch (error) {
      endTransfer(caller);
      return { code: 'not-restored', cause: causeOf(error) } as const;
    }
  }),

  restoreBackup: call(z.object({ kept: z.string().nullable() }), mayOperate, async (caller, { kept }) => {
    const { host, progress } = caller;
    if (kept !== null && host.backups.names().every(({ name }) => name !== kept))
      return { code: 'not-found', path: kept };
    const file = kept === null ? transfers.get(caller) : host.backups.fileOf(kept);
    const restored = file ? await restore(host, file, progress) : NO_TRANSFER;
    endTransfer(caller);
    if (!isFailure(restored)) console.warn('A backup was restored.');
    return restored;
  }),

  setSecondFolder: call(z.object({ within: z.string().nullable() }), mayOperate, async ({ host }, { within }) => {
    const made = within === null ? { folder: null } : makeSecondFolder(host.data, within);
    const changed = isFailure(made) ? made : host.changeSettings({ secondFolder: made.folder });
    if (isFailure(changed)) return changed;
    await keepDaily(host);
    return host.venue;
  }),

  pickFolder: call(z.object({}), mayOperate, async ({ host }) => ({ folder: (await host.pickFolder?.()) ?? null })),

  fetchLostGames: call(z.object({}), mayOperate, ({ host }) => host.lostGames.fetch()),

  giveUpLostGames: call(z.object({}), mayOperate, async ({ host }) => (await host.lostGames.giveUp()) ?? {}),
};
