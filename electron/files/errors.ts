import type { Failure } from '../../protocol/failure';
import { DENIED_ON_WINDOWS, SYSTEM_CAUSES } from '../../text/causes';
import { terminal } from '../../text/terminal';

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}

/** An error in one line of plain words, to follow a colon. It may be shown on any screen, so it names no file. */
export function causeOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  const code = codeOf(error) ?? '';
  if (process.platform === 'win32' && (code === 'EACCES' || code === 'EPERM')) return DENIED_ON_WINDOWS;
  return SYSTEM_CAUSES[code] ?? message.replace(/(?:\n|, \w+ '[^']*[\\/]).*/s, '');
}

/** The file that a system error is about: for a rename, the target. */
export function fileOf(error: unknown): string | undefined {
  const { dest, path } = error instanceof Error ? (error as { dest?: string; path?: string }) : {};
  return dest ?? path;
}

/** An error whose message explains it in full, so no stack trace is shown. */
export class UserError extends Error {}

export class FromNewerRelease extends UserError {
  constructor(file: string) {
    super(terminal.fromNewerRelease(file));
  }
}

export function notSaved(error: unknown): Failure {
  return { code: 'not-saved', cause: causeOf(error) };
}
