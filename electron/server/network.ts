import { networkInterfaces } from 'node:os';
import { terminal } from '../../text/terminal';
import type { Broadcast } from '../host/broadcast';
import { Queue } from '../host/queue';
import type { Sharing } from '../host/sharing/sharing';
import { likeliestFirst } from './adapters';
import { networkDoor, type Door } from './door';
import { portFault, type Listener } from './listener';

/** The router is often switched on after the PC. */
const LOOK_MS = 3000;

/** While sharing is on, listens on each of this PC's network addresses, or on `only`. Returns a stop function. */
export async function shareWhileWanted(
  { sharing, broadcast }: { sharing: Sharing; broadcast: Broadcast },
  listenAt: (door: Door) => Promise<Listener>,
  port: number,
  only?: string,
): Promise<() => Promise<void>> {
  const listeners = new Map<string, Listener>();
  const turns = new Queue();
  let timer: NodeJS.Timeout | undefined;
  let [on, stopped] = [false, false];

  const look = async (): Promise<void> => {
    clearTimeout(timer);
    on = sharing.on && !stopped;
    const adapters = on ? (only === undefined ? likeliestFirst(networkInterfaces()) : [{ name: '', ip: only }]) : [];
    const wanted = adapters.map(({ ip }) => ip);
    const faults: string[] = [];
    for (const [address, listener] of listeners)
      if (!wanted.includes(address) && listeners.delete(address)) await listener.close();
    for (const address of wanted.filter((each) => !listeners.has(each))) {
      try {
        listeners.set(address, await listenAt(networkDoor(address)));
      } catch (error) {
        faults.push(terminal.portRefusedAt(port, address, portFault(error)));
      }
    }
    if (on) timer = setTimeout(lookAgain, LOOK_MS).unref();
    const open = adapters.flatMap((adapter) => {
      const address = listeners.get(adapter.ip)?.address;
      return address ? { ...adapter, address } : [];
    });
    if (!stopped) sharing.report(open, faults);
  };
  const lookAgain = (): void => void turns.run(look).catch(console.error);

  const stopListening = broadcast.listen(({ kind }) => {
    if (kind === 'sharing' && sharing.on !== on) lookAgain();
  });
  await turns.run(look);
  return () => {
    stopListening();
    stopped = true;
    return turns.run(look);
  };
}
