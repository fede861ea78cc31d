import { describe, expect, test } from 'vitest';
import { loginCommand, loginItem } from '../../../electron/desktop/login-command';

test.each([
  ['an installed app', {}, ['/opt/knobel']],
  ['an AppImage', { env: { APPIMAGE: '/apps/K.AppImage' } }, ['/apps/K.AppImage']],
  ['a portable exe', { env: { PORTABLE_EXECUTABLE_FILE: 'E:\\K.exe' } }, ['E:\\K.exe']],
  ['a checkout with its own data', { checkout: '/src', data: '/pub' }, ['/opt/knobel', '/src', '--data', '/pub']],
  ['X11', { argv: ['knobel', '--ozone-platform=x11', '--port', '0'] }, ['/opt/knobel', '--ozone-platform=x11']],
])('%s comes back at login', (_, launch, command) => {
  expect(loginCommand({ argv: ['knobel'], env: {}, execPath: '/opt/knobel', ...launch })).toEqual(command);
});

describe('on Windows, each word ends up in one pair of quotes', () => {
  const command = ['C:\\Zur Krone\\Knobel.exe', '--data', 'D:\\Our games'];

  test.each(['42.0.0', '45.8.2', '100.0.0-beta.1'])('Electron %s adds them itself', (version) => {
    expect(loginItem(command, version)).toEqual({ path: command[0], args: ['--data', 'D:\\Our games'] });
  });

  test('Electron 25 is given them, around the program too', () => {
    expect(loginItem(command, '25.1.1')).toEqual({
      path: '"C:\\Zur Krone\\Knobel.exe"',
      args: ['"--data"', '"D:\\Our games"'],
    });
  });

  test('a drive’s backslash does not escape the closing one', () => {
    expect(loginItem(['Knobel.exe', 'D:\\'], '25.1.1').args).toEqual([String.raw`"D:\\"`]);
  });
});
