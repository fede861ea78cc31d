import { isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';
import type * as Iconv from 'iconv-lite';
import type * as Detector from 'jschardet';

// Both are loaded on first use, as they would add a tenth to every start.
const load = createRequire(import.meta.url);

/** Among more, a short list is often misread. UTF-16 needs its mark, or one stray NUL turns a list into Chinese. */
const LIKELY = ['utf-8', 'utf-8-sig', 'utf-16', 'windows-1252'];

export function encodingOf(bytes: Buffer): string {
  const { chardet } = load('jschardet') as typeof Detector;
  const { encoding } = chardet.detect(bytes, { includeEncodings: LIKELY, maxBytes: bytes.length + 1 });
  return (encoding ?? 'utf-8').toLowerCase().replace('-sig', '');
}

/** For a file that someone brings. */
export function decodeText(bytes: Buffer, encoding = encodingOf(bytes)): string {
  return (load('iconv-lite') as typeof Iconv).decode(bytes, encoding);
}

/** For the settings and a request's body, which are UTF-8 unless Notepad or PowerShell has had them. */
export function decodeOwnText(bytes: Buffer): string {
  return isUtf8(bytes) ? new TextDecoder().decode(bytes) : decodeText(bytes);
}
