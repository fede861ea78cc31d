import fs from 'node:fs';
import path from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { freshFolder } from '../folder';
import { pretendDice } from './pretend';

export const soon = (check, timeout = 30_000) => vi.waitFor(check, { timeout, interval: 25 });

/** A pretend device that lasts as long as the test. */
export async function plugged() {
  const dice = await pretendDice();
  onTestFinished(dice.close);
  return dice;
}

/** On Linux the library lists what `udevadm` tells it, so this `PATH` puts ports of our own in the list. */
export function udevWith(ports) {
  const bin = freshFolder();
  const listing = path.join(bin, 'listing');
  const entry = ({ path: port, serial, vendor }) =>
    `P: /usb\nN: ttyUSB0\nE: DEVNAME=${port}\nE: ID_SERIAL_SHORT=${serial}\nE: ID_VENDOR_ID=${vendor ?? 'ffff'}\n\n`;
  const list = (now) => fs.writeFileSync(listing, now.map(entry).join(''));
  list(ports);
  fs.writeFileSync(path.join(bin, 'udevadm'), `#!/bin/sh\ncat '${listing}'\n`, { mode: 0o755 });
  return { PATH: `${bin}${path.delimiter}${process.env.PATH}`, list };
}
