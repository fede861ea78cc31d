import type { DiceChoice } from '../../../protocol/dice';
import type { DiceReceiver, DiceSource } from '../source';
import { keepReading } from './connection';
import { DiceListener } from './listener';

/** Reads a serial port once `free` resolves, when the previous source has released it. */
export function serialSource(choice: DiceChoice, receiver: DiceReceiver, free?: Promise<unknown>): DiceSource {
  const listener = new DiceListener(choice.path, receiver);
  const stopping = new AbortController();
  return {
    ended: Promise.resolve(free).then(() => keepReading(choice, listener, stopping.signal)),
    stop: () => {
      stopping.abort();
      listener.stop();
    },
    dropGathered: () => listener.dropGathered(),
    tableMoved: () => listener.tableMoved(),
  };
}
