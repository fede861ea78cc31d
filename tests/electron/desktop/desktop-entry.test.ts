import { expect, test } from 'vitest';
import { desktopEntry } from '../../../electron/desktop/desktop-entry';

test('an entry starts the command, with each word in quotes', () => {
  expect(desktopEntry(['/opt/Knobel/knobel', '--data', '/home/wirt/Zur Krone'])).toBe(
    '[Desktop Entry]\nType=Application\nName=Knobel\nExec="/opt/Knobel/knobel" "--data" "/home/wirt/Zur Krone"\n',
  );
});

test.each([
  ['a"b', String.raw`"a\\"b"`],
  ['$HOME', String.raw`"\\$HOME"`],
  ['a`b', '"a\\\\`b"'],
  ['a\\b', String.raw`"a\\\\b"`],
  ['100%', '"100%%"'],
  ['a\nb', String.raw`"a\nb"`],
])('%j is escaped', (word, written) => {
  expect(desktopEntry([word]).split('\n').slice(3)).toEqual([`Exec=${written}`, '']);
});
