import { z } from 'zod';
import type { Failure } from '../../../protocol/failure';
import { causes } from '../../../text/causes';

/** `docs/formats.md` describes the format. */
export const BACKUP_VERSION = 2;
export const MANIFEST_PATH = 'knobel-backup.json';

/** A game of some 200,000 entries. Each file is read whole, so this bounds the memory that a backup takes. */
export const MAX_FILE_MEGABYTES = 32;

/** The only paths that a restore writes, so none can escape the folder. Version 1 backups also held stray files. */
export const RESTORABLE =
  /^(?:settings\.json|(?:inventory|club-book)\.jsonl|media\/[0-9a-f]{32}|(?:tables\/[1-9]\d{0,2}|tournaments)\/\w[\w.-]*)$/;

export const labelled = z.object({ knobel: z.literal('backup'), version: z.int() });

export const manifest = labelled.extend({ time: z.iso.datetime(), games: z.int() });
export type Manifest = z.infer<typeof manifest>;

/** How far a long job has got, from 0 to 1. */
export type Progress = (share: number) => void;

export interface ReadOptions {
  /** Other files are passed over, and so go unchecked. */
  readonly wanted?: (path: string) => boolean;
  readonly progress?: Progress;
}

export class BadBackup extends Error {
  readonly failure: Failure;

  constructor(why: Extract<Failure, { code: 'bad-backup' }>['why'], detail = '') {
    super({ 'not-backup': causes.notBackup, newer: causes.newerBackup, damaged: detail }[why]);
    this.failure = { code: 'bad-backup', why, detail };
  }
}

export function tooLarge(what: string): BadBackup {
  return new BadBackup('damaged', causes.fileTooLarge(what, MAX_FILE_MEGABYTES));
}

export function foreignFile(): BadBackup {
  return new BadBackup('damaged', causes.foreignFile);
}
