import { onTestFinished, vi } from 'vitest';
import * as connection from '../../../electron/dice/serial/connection';
import { page } from '../page';

const PORT = '/nowhere/dice';

/** Stands in for every port, and stops the clock. Returns the ports that were asked for, each with its listener. */
export function fakePorts() {
  const ports = [];
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  vi.spyOn(console, 'warn').mockReturnValue();
  vi.spyOn(connection, 'keepReading').mockImplementation(async (choice, listener, stop) => {
    ports.push({ ...choice, listener, stop });
    listener.opened();
  });
  onTestFinished(() => {
    vi.useRealTimers();
    vi.restoreAllMocks();
  });
  return ports;
}

export const settle = () => new Promise((resolve) => setImmediate(resolve));

/** Gives table 1 a device that has been open for a second. */
export async function wire({ host }, choice = {}) {
  const ports = fakePorts();
  const screen = page({ host });
  screen.call('watch', { table: 1 });
  screen.call('setDice', { table: 1, choice: { path: PORT, ...choice } });
  onTestFinished(() => host.dice.stop());
  await settle();
  vi.advanceTimersByTime(1000);
  const [{ listener }] = ports;

  return {
    listener,
    call: (name, input) => screen.call(name, { table: 1, ...input }),
    /** A string is a line from the device, and a number is a wait in milliseconds. */
    async says(...steps) {
      for (const step of steps) {
        if (typeof step === 'number') vi.advanceTimersByTime(step);
        else await listener.received(Buffer.from(`${step}\n`));
      }
    },
    /** What a screen has been told, a moment from now. */
    shown() {
      vi.advanceTimersByTime(100);
      return screen.messages.findLast(({ kind }) => kind === 'dice').status;
    },
  };
}
