import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { page } from '../../page';
import { Pub, START } from '../../pub';
import { plugged, soon, udevWith } from '../rig';
import { hasSocat } from '../pretend';

/** A real host that reads `port` with the real binding. */
function tableOn(port, steps = START, choice = {}) {
  vi.spyOn(console, 'warn').mockReturnValue();
  onTestFinished(() => void vi.restoreAllMocks());
  const pub = new Pub().play(...steps);
  const { call } = page(pub);
  call('setDice', { table: 1, choice: { path: port, ...choice } });
  const device = pub.host.dice.at(1);
  const is = (status, timeout) => soon(() => expect(device.status).toMatchObject(status), timeout);
  const reaches = (rev) => soon(() => expect(pub.view.rev).toBe(rev));
  return { pub, call, device, is, reaches };
}

const CONNECTED = { connected: true, fault: null };
const away = (code) => ({ connected: false, fault: { code } });

describe.skipIf(!hasSocat)('on a pseudo-terminal', () => {
  test('a whole game is played, through an unplug in mid-line and a reset', async () => {
    const dice = await plugged();
    const { pub, device, is, reaches } = tableOn(dice.path, ['new namibia Anna Ben']);
    await is(CONNECTED);
    await dice.send('KNOBEL 1 corner table\r\nROLL 6\r\nROLL 2\r\nCOCKED\r\nROLL 1 1 1\r\nROLL 6 5 3\r\nROLL 2 2');
    await reaches(6);
    expect(pub.view.players.map(({ legs }) => legs)).toEqual([0, 1]);

    await dice.unplug();
    await is(away('unplugged'));
    await dice.plugIn();
    await is(CONNECTED, 5000);
    await dice.send('\nROLL 6 5 3\nrst:0x1 (POWERON_RESET),boot:0x13\nKNOBEL 1 corner table\n');
    await is({ ...CONNECTED, remark: { kind: 'reset' } });
    expect(device.monitor.map(({ text }) => text)).not.toContain('ROLL 2 2');

    pub.play('stand');
    await dice.send('1,1,1\n');
    await reaches(9);
    expect(pub.view).toMatchObject({ phase: 'over', loser: 2 });
  });

  test('a busy port is named as such, and taken once it is let go', async () => {
    const dice = await plugged();
    const first = tableOn(dice.path);
    await first.is(CONNECTED);
    const second = tableOn(dice.path);
    await second.is(away('busy'));
    first.call('setDice', { table: 1, choice: null });
    await second.is(CONNECTED, 5000);
  });

  test('a new baud rate reopens the port without finding it busy', async () => {
    const dice = await plugged();
    const { pub, call, is } = tableOn(dice.path);
    await is(CONNECTED);
    call('setDice', { table: 1, choice: { path: dice.path, baud: 9600 } });
    await soon(() => expect(pub.host.dice.at(1).status).toMatchObject(CONNECTED));
    expect(console.warn).not.toHaveBeenCalled();
  });

  test('a path that is no port is a fault, and is left as it was', async () => {
    const file = path.join(path.dirname((await plugged()).path), 'notes');
    fs.writeFileSync(file, 'ROLL 1 1 1\n');
    const { pub, is } = tableOn(file);
    await is(away('failed'));
    expect([pub.view.rev, fs.readFileSync(file, 'utf8')]).toEqual([2, 'ROLL 1 1 1\n']);
  });

  test.runIf(process.platform === 'linux')('a device is found again by its serial number', async () => {
    const [before, later] = [await plugged(), await plugged()];
    const udev = udevWith([{ path: before.path, serial: 'A1' }]);
    vi.stubEnv('PATH', udev.PATH);
    const { is, reaches } = tableOn(before.path, START, { serialNumber: 'A1' });
    await is(CONNECTED);

    udev.list([{ path: before.path, serial: 'stranger' }]);
    await before.unplug();
    await before.plugIn();
    await is(away('unplugged'));
    await sleep(1200);
    await is(away('unplugged'));

    udev.list([{ path: later.path, serial: 'A1' }]);
    await is(CONNECTED, 5000);
    await later.send('ROLL 6 4 2\n');
    await reaches(3);
  });
});
