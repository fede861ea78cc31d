import { expect, test } from 'vitest';
import { needsX11 } from '../../../electron/desktop/x11';

const BOTH = { XDG_SESSION_TYPE: 'wayland', WAYLAND_DISPLAY: 'wayland-0', DISPLAY: ':0' };

test.each([
  ['on Wayland with X11', true, {}],
  ['where only the session says Wayland', true, { env: { ...BOTH, WAYLAND_DISPLAY: undefined } }],
  ['on a Wayland started from a console', true, { env: { ...BOTH, XDG_SESSION_TYPE: 'tty' } }],
  ['on Wayland without X11', false, { env: { ...BOTH, DISPLAY: '' } }],
  ['on plain X11', false, { env: { XDG_SESSION_TYPE: 'x11', DISPLAY: ':0' } }],
  ['once it has done so', false, { argv: ['knobel', '--ozone-platform=x11'] }],
  ['when the user asks for Wayland', false, { argv: ['knobel', '--ozone-platform=wayland'] }],
  ['on macOS', false, { platform: 'darwin' }],
])('%s the app starts again under X11: %s', (_, needed, launch) => {
  expect(needsX11({ platform: 'linux', env: BOTH, argv: ['knobel'], ...launch })).toBe(needed);
});
