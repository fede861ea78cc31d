import { networkInterfaces } from 'node:os';
import type { Host } from '../host/host';
import { Queue } from '../host/queue';
import { likeliestFirst } from './adapters';
import { networkDoor } from './door';
import { listen, portFault, type Listener } from './listener';

/** The router is often switched on after the PC. */
const LOOK_MS = 3000;

/** While sharing is on, listens on each of this PC's network addresses, or on `only`. Returns the way to stop. */
export async function shareWhileWanted(
  host: Host,
  pages: string,
  port: number,
  only?: string,
): Promise<() => Promise<void>> {
  const listeners = new Map<string, Listener>();
  const turns = new Queue();
  let timer: NodeJS.Timeout | undefined;
  let [on, stopped] = [false, false];

  const look = async (): Promise<void> => {
    clearTimeout(timer);
    on = host.sharing.on && !stopped;
    const adapters = on ? (only === undefined ? likeliestFirst(networkInterfaces()) : [{ name: '', ip: only }]) : [];
    const wanted = adapters.map(({ ip }) => ip);
    const faults: string[] = [];
    for (const [address, listener] of listeners)
      if (!wanted.includes(address) && listeners.delete(address)) await listener.close();
    for (const address of wanted.filter((each) => !listeners.has(each))) {
      try {
        listeners.set(address, await listen(host, pages, networkDoor(address), port));
      } catch (error) {
        faults.push(`Port ${port} can’t be opened at ${address}: ${portFault(error)}.`);
      }
    }
    if (on) timer = setTimeout(lookAgain, LOOK_MS).unref();
    const open = adapters.flatMap((adapter) => {
      const address = listeners.get(adapter.ip)?.address;
      return address ? { ...adapter, address } : [];
    });
    if (!stopped) host.sharing.report(open, faults);
  };
  const lookAgain = (): void => void turns.run(look).catch(console.error);

  const stopListening = host.listen(({ kind }) => {
    if (kind === 'sharing' && host.sharing.on !== on) lookAgain();
  });
  await turns.run(look);
  return () => {
    stopListening();
    stopped = true;
    return turns.run(look);
  };
}
