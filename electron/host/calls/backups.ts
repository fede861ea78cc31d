import { z } from 'zod';
import { MEGABYTES } from '../../../engine/bounds';
import { today } from '../backup/backups';
import { restore } from '../backup/restore';
import type { Failure } from '../failure';
import { mayOperate } from '../roles';
import { flag } from '../schemas/fields';
import { call, upload, type Caller, type Handlers } from './call';

const TOO_LARGE: Failure = { code: 'too-large', limit: `${MEGABYTES.backup} MB` };

/** A backup is larger than a message may be, so it comes in parts. */
const uploads = new WeakMap<Caller, Buffer[]>();

export const BACKUP_CALLS: Handlers<'makeBackup' | 'uploadBackup' | 'restoreBackup'> = {
  makeBackup: call(z.object({}), mayOperate, async ({ host }) => ({
    name: `${today()}.knobel-backup`,
    bytes: (await host.backups.make()).toString('base64'),
  })),

  uploadBackup: call(z.object({ part: upload, first: flag }), mayOperate, (caller, { part, first }) => {
    const parts = [...(first ? [] : (uploads.get(caller) ?? [])), part];
    const tooLarge = parts.reduce((size, { length }) => size + length, 0) > MEGABYTES.backup * 1e6;
    uploads.set(caller, tooLarge ? [] : parts);
    return tooLarge ? TOO_LARGE : {};
  }),

  restoreBackup: call(z.object({ kept: z.string().nullable() }), mayOperate, async (caller, { kept }) => {
    const backup = kept === null ? Buffer.concat(uploads.get(caller) ?? []) : caller.host.backups.read(kept);
    uploads.delete(caller);
    return backup ? ((await restore(caller.host, backup)) ?? {}) : { code: 'not-found', path: kept ?? '' };
  }),
};
