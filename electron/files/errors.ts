import type { Failure } from '../../protocol/failure';

const HELD = 'another program is holding the file';
/** Windows has the same codes for a file that is held and for one that is forbidden. */
const DENIED = process.platform === 'win32' ? `${HELD}, or permission is denied` : 'permission is denied';

const CAUSES: Readonly<Record<string, string>> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file may grow no larger',
  EROFS: 'the disk is read-only',
  EACCES: DENIED,
  EPERM: DENIED,
  EBUSY: HELD,
  ENOENT: 'the file or its folder does not exist',
  EISDIR: 'it is a folder, not a file',
  ENOTDIR: 'a file is in the way of a folder',
  EIO: 'the disk reported a fault',
};

/** The operating system's name for an error, such as ENOENT. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}

/** An error in one line of plain words, to follow a colon. It may be shown on any screen, so it names no file. */
export function causeOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return CAUSES[codeOf(error) ?? ''] ?? message.replace(/(?:\n|, \w+ '[^']*[\\/]).*/s, '');
}

/** The file that an error of the operating system's is about: for a rename, the target. */
export function fileOf(error: unknown): string | undefined {
  const { dest, path } = error instanceof Error ? (error as { dest?: string; path?: string }) : {};
  return dest ?? path;
}

/** A reason to stop that its message explains in full, so no stack trace is wanted. */
export class UserError extends Error {}

export class FromNewerRelease extends UserError {
  constructor(file: string) {
    super(`${file} was written by a newer Knobel, and is left untouched. Install the newer version.`);
  }
}

/** For a write that threw. */
export function notSaved(error: unknown): Failure {
  return { code: 'not-saved', cause: causeOf(error) };
}
