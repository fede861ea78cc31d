import { SerialPortMock } from 'serialport';
import { expect, onTestFinished, test, vi } from 'vitest';
import { keepReading } from '../../../../electron/dice/serial/connection';
import { openPort } from '../../../../electron/dice/serial/ports';
import { hasSocat } from '../pretend';
import { plugged } from '../rig';

/** A pseudo-terminal has no DTR or RTS, so this is the library's own pretend port. */
async function openedOn(platform, set) {
  const { binding } = SerialPortMock;
  binding.createPort('COM3');
  onTestFinished(() => binding.reset());
  const open = async (options) => Object.assign(await binding.open(options), { set });
  const system = vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  return openPort({ open }, 'COM3', 115200).finally(() => system.mockRestore());
}

test.each([
  ['win32', [[{ dtr: true, rts: true }]]],
  ['linux', []],
])('on %s, a port that opens has its lines set: %j', async (platform, calls) => {
  const set = vi.fn().mockResolvedValue();
  await openedOn(platform, set);
  expect(set.mock.calls).toEqual(calls);
});

test('a port whose lines can’t be set stays open, with a warning', async () => {
  const warned = vi.spyOn(console, 'warn').mockReturnValue();
  const port = await openedOn('win32', () => Promise.reject(new Error('not supported')));
  expect([port.isOpen, warned.mock.calls]).toEqual([true, [[expect.stringMatching(/COM3: not supported/)]]]);
});

test.skipIf(!hasSocat)('the event loop is woken every 20 ms, for as long as a port is open', async () => {
  const { path } = await plugged();
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'Date'], now: 0 });
  const stop = new AbortController();
  const opened = () => {
    vi.advanceTimersToNextTimer();
    stop.abort();
  };
  await keepReading({ path, baud: 115200, serialNumber: null }, { opened, lost: expect.unreachable }, stop.signal);
  expect([Date.now(), vi.getTimerCount()]).toEqual([20, 0]);
});
