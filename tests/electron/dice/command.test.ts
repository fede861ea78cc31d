import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { launch, serving } from '../cli';
import { post, viewAt } from '../client';
import { freshFolder } from '../folder';
import { plugged, soon, udevWith } from './rig';
import { hasSocat } from './pretend';

const onLinux = test.runIf(process.platform === 'linux');
const says = ({ output }, pattern, stream = 'stderr') => soon(() => expect(output[stream]).toMatch(pattern));

async function monitoring(dice, options) {
  const monitor = launch(['dice', 'monitor', dice.path], options);
  await says(monitor, /Listening/);
  return monitor;
}

/** A server in the first round, which has taken a `COCKED` from its device. */
async function servingWith(dice, options) {
  const server = await serving(['--dice', dice.path], options);
  await post(server, 'new namibia Anna Ben');
  await post(server, '1 starts');
  await soon(async () => {
    await dice.send('STATUS:THROWN\nCOCKED\n');
    expect((await viewAt(server)).rev).toBeGreaterThan(2);
  });
  return server;
}

const procFile = ({ child }, name) => fs.readFileSync(`/proc/${child.pid}/${name}`, 'utf8');
const megabytesOf = (running) => Number(/VmRSS:\s*(\d+)/.exec(procFile(running, 'status'))[1]) / 1024;
function cpuSecondsOf(running) {
  const [user, system] = procFile(running, 'stat').split(') ')[1].split(' ').slice(11, 13);
  return (Number(user) + Number(system)) / 100;
}

describe('knobel dice list', () => {
  onLinux('prints likely ports first', async () => {
    const { PATH } = udevWith([
      { path: '/nowhere/a', serial: 'T1' },
      { path: '/nowhere/b', serial: 'A1', vendor: '2341' },
    ]);
    const [plain, json] = await Promise.all(
      [[], ['--json']].map((flags) => launch(['dice', 'list', ...flags], { env: { PATH } }).ended),
    );
    expect(plain.stdout).toMatch(/^\/nowhere\/b +Arduino +A1\n\/nowhere\/a +T1\n$/);
    expect(JSON.parse(json.stdout)[0]).toEqual({
      path: '/nowhere/b',
      maker: 'Arduino',
      serialNumber: 'A1',
      likely: true,
    });
  });

  onLinux('explains in one line that udevadm is missing', async () => {
    const ended = await launch(['dice', 'list'], { env: { PATH: freshFolder() } }).ended;
    expect(ended).toEqual({ exitCode: 1, stdout: '', stderr: expect.stringMatching(/^.*udev.*\n$/) });
  });
});

describe('where the serial module won’t load', () => {
  function broken() {
    const preload = path.join(freshFolder(), 'broken.cjs');
    const script = `const { dlopen } = process;
      process.dlopen = (...args) => {
        if (!args[1].includes('serialport')) return dlopen(...args);
        console.error('serialport was asked for');
        throw new Error('wrong ELF class');
      };`;
    fs.writeFileSync(preload, script);
    return { env: { NODE_OPTIONS: `--require ${JSON.stringify(preload)}` } };
  }

  test.each([
    ['without dice never asks for it', [], /^$/],
    ['with dice says why', ['--dice', '/nowhere/dice'], /won’t load \(wrong ELF class\)/],
  ])('a server %s, and works', async (_, flags, complaint) => {
    const server = await serving(flags, broken());
    expect((await post(server, 'new namibia Anna Ben')).status).toBe(200);
    await says(server, complaint);
  });

  test.each([[['list']], [['monitor', '/nowhere/dice']]])('knobel dice %j exits 1 with the cause', async (args) => {
    const { exitCode, stderr } = await launch(['dice', ...args], broken()).ended;
    expect([exitCode, stderr]).toEqual([1, expect.stringMatching(/^serialport was asked for\n.*wrong ELF class.*\n$/)]);
  });
});

describe.skipIf(!hasSocat)('on a pseudo-terminal', () => {
  test('the monitor prints each line and its meaning, and tells of silence after PING', async () => {
    const dice = await plugged();
    const monitor = await monitoring(dice);
    await dice.send(`ROLL 6 3 3\r\nROLL 7\n\x1b[2J\u009b\n${'6'.repeat(300)}\nPING\n`);
    await says(monitor, /gone silent.*cable/);
    expect(monitor.output.stdout.replace(/ {2,}/g, ' | ').split('\n')).toEqual([
      '"ROLL 6 3 3" | a throw 6-3-3',
      '"ROLL 7" | misread: not dice',
      '"\\u001b[2J?" | ignored',
      '"" | ignored: over 256 bytes',
      '"PING" | still there',
      '',
    ]);
    await dice.send('PING\n');
    await says(monitor, /silent[^]*Listening/);
  });

  test('the monitor ends when its reader has gone', async () => {
    const dice = await plugged();
    const monitor = await monitoring(dice);
    monitor.child.stdout.destroy();
    await dice.send('PING\nPING\n');
    expect((await monitor.ended).exitCode).toBe(0);
  });

  // Root may open anything, unless it gives that power up.
  const under = process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override,-dac_read_search'] : [];
  const mayBeDenied = under.length === 0 || spawnSync(under[0], [...under.slice(1), 'true']).status === 0;

  test.runIf(mayBeDenied)('missing permission is explained, and the port opened once it is given', async () => {
    const dice = await plugged();
    fs.chmodSync(dice.path, 0o000);
    const monitor = launch(['dice', 'monitor', dice.path], { under });
    await says(monitor, /No permission.*dialout/);
    fs.chmodSync(dice.path, 0o600);
    await says(monitor, /Listening/);
  });

  test('serve --dice waits for a device that comes late, and stops cleanly with it open', async () => {
    const dice = await plugged();
    await dice.unplug();
    const server = await serving(['--dice', dice.path]);
    await says(server, /No dice at .*Plug them in/);
    await post(server, 'new namibia Anna Ben');
    await dice.plugIn();
    await soon(async () => {
      await dice.send('ROLL 4\n');
      expect((await viewAt(server)).rev).toBeGreaterThan(1);
    });
    expect((await server.stop('SIGINT')).exitCode).toBe(0);
  });

  onLinux('through floods, commands are answered and memory stays flat; after an unplug, it rests', async () => {
    const dice = await plugged();
    const server = await servingWith(dice);
    const flood = async (text, times) => {
      let flooding = true;
      const sending = (async () => {
        for (let sent = 0; flooding || sent < times; sent++) await dice.send(text);
      })();
      for (let asked = 0; asked < 5; asked++) expect((await post(server, '1 owes dropped')).status).toBe(200);
      flooding = false;
      await sending;
    };
    const KILOBYTES_64 = 65_536;

    await flood(''.padEnd(KILOBYTES_64, 'mode:DIO, clock div:1\n\xff\0 3 1\nCOCKED\n'), 20);
    await flood('6'.repeat(KILOBYTES_64), 50);
    const before = megabytesOf(server);
    await flood('6'.repeat(KILOBYTES_64), 640);
    expect(megabytesOf(server) - before).toBeLessThan(20);

    // A roll-off that is tied for ever takes every one of these, and writes each to disk.
    const ROLLS = 8000;
    const { rev } = (await post(server, 'new namibia Anna Ben')).body.table;
    void dice.send(`\n${'ROLL 4\n'.repeat(ROLLS)}`);
    await soon(async () => expect((await viewAt(server)).rev).toBeGreaterThan(rev + 10));
    expect((await post(server, '1 owes dropped')).body.table.rev).toBeLessThan(rev + ROLLS);

    await dice.unplug();
    await says(server, /unplugged/);
    const spent = cpuSecondsOf(server);
    await sleep(1500);
    expect(cpuSecondsOf(server) - spent).toBeLessThan(0.5);
  });
});
