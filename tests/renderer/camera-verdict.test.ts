import { expect, test } from 'vitest';
import { verdictOf } from '../../renderer/console/camera/verdict';
import { textFor } from '../../text/languages';

const text = textFor();

test.each([
  [true, 'blurred', text.camera.covered],
  [true, 'far', text.camera.covered],
  [true, 'dark', text.camera.flaws.dark],
  [false, 'blurred', text.camera.flaws.blurred],
])('the verdict on a tray with covered %s and the flaw “%s” names the cause', (covered, flaw, verdict) => {
  const sight = { dice: [], doubtful: false, covered, flaw };
  expect(verdictOf({ sight, status: { connected: true, fault: null } }, text).text).toBe(verdict);
});
