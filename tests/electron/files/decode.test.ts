import { expect, test } from 'vitest';
import { decodeText } from '../../../electron/files/decode';

const TEXT = '{"name":"Jürgen O’Neill"}';

test.each([
  ['UTF-8 after much ASCII', Buffer.from(TEXT.padStart(300_000))],
  ['UTF-8', Buffer.from(TEXT)],
  ['marked UTF-8', Buffer.from(`\ufeff${TEXT}`)],
  ['marked UTF-16LE', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['marked UTF-16BE', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(TEXT.replace('’', '\x92'), 'latin1')],
])('%s is read', (_, bytes) => {
  expect(decodeText(bytes).trimStart()).toBe(TEXT);
});
