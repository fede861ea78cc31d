import { CONTROL } from '../../engine/names';

const CONTROLS = new RegExp(CONTROL, 'gu');

/** Escapes control characters as JSON does, so that they can't affect the terminal and JSON stays valid. */
export function printable(text: string): string {
  return text.replace(CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Takes lines, so that a line break from a file can't pass for one of ours. */
export function print(lines: readonly string[]): void {
  if (lines.length > 0) console.log(lines.map(printable).join('\n'));
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2).split('\n'));
}

export function warn(lines: readonly string[]): void {
  console.error(lines.map(printable).join('\n'));
}

/** Waits for a slow reader, since what it has not taken yet is kept in memory. */
export async function readerCaughtUp(): Promise<void> {
  if (process.stdout.writableNeedDrain) await new Promise((resolve) => process.stdout.write('', resolve));
}
