import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { installFromSystem } from '../../scripts/programs/system';
import { folderWith } from './checkout';

const socat = { commands: ['socat'], debianPackage: 'socat' };

/** A PATH with nothing but an apt-get that logs its calls and "installs" a copy of itself. */
function machine({ uid, optOut }: { uid: number; optOut?: string }) {
  const bin = folderWith({
    'apt-get': '#!/bin/sh\necho "$*" >> "$PATH/calls"\n[ "$1" = update ] || /bin/cp "$0" "$PATH/socat"',
  });
  vi.stubEnv('PATH', bin);
  vi.stubEnv('KNOBEL_NO_SYSTEM_PACKAGES', optOut);
  vi.spyOn(process as Required<NodeJS.Process>, 'getuid').mockReturnValue(uid);
  const notices = vi.spyOn(console, 'error').mockReturnValue();
  onTestFinished(() => void vi.restoreAllMocks());
  return { bin, calls: join(bin, 'calls'), notices };
}

// The stand-in for apt-get is a shell script, and Windows has no root.
describe.skipIf(process.platform === 'win32')('a system package', () => {
  test('is named, with the way to opt out, and installed for root', async () => {
    const { bin, calls, notices } = machine({ uid: 0 });

    expect(await installFromSystem(socat)).toBe(join(bin, 'socat'));
    expect(notices).toHaveBeenCalledWith(expect.stringMatching(/socat.*KNOBEL_NO_SYSTEM_PACKAGES=1/));
    expect(readFileSync(calls, 'utf8')).toMatch(/^install .* socat$/m);
  });

  test.each([
    ['after opting out', { uid: 0, optOut: '1' }, 'KNOBEL_NO_SYSTEM_PACKAGES is set'],
    ['for anyone but root', { uid: 1000 }, 'only root'],
  ])('is left alone %s', async (_, user, reason) => {
    const { calls } = machine(user);

    await expect(installFromSystem(socat)).rejects.toThrow(reason);
    expect(existsSync(calls)).toBe(false);
  });
});
