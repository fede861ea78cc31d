import { setTimeout as sleep } from 'node:timers/promises';
import type { DiceChoice, DiceFault } from '../../../protocol/dice';
import { statOf } from '../../files/disk';
import { causeOf } from '../../files/errors';
import { listPorts, loadBinding, openPort, pathOf, type Binding } from './ports';

const RETRY_MS = 1000;
/** From Node 26.4, what the library has read waits until something else wakes the event loop. */
const WAKE_MS = 20;
const CHUNK_BYTES = 1024;

export interface PortListener {
  opened(): void;
  /** Reading pauses until this resolves, so a flood of data can't fill the memory. */
  received(bytes: Uint8Array): Promise<void>;
  lost(fault: DiceFault): void;
}

const CAUSES = [
  ['busy', /Cannot lock port|resource busy|Access denied/i],
  ['denied', /Permission denied|not permitted/i],
  ['missing', /No such (file|device)|File not found/i],
] as const;

function faultOf(path: string, error: unknown): DiceFault {
  const detail = causeOf(error);
  return { code: CAUSES.find(([, pattern]) => pattern.test(detail))?.[0] ?? 'failed', path, detail };
}

/** Changes when the device is unplugged or replaced. A Windows port is not a file, so it is looked up by name. */
async function identityOf(path: string): Promise<string | undefined> {
  if (process.platform === 'win32') return (await listPorts()).find((port) => port.path === path)?.path;
  const node = statOf(path);
  return node && `${node.dev}:${node.ino}:${node.rdev}`;
}

/** The library can miss an unplug, so also poll the device's identity. */
async function untilReplaced(path: string, identity: string | undefined, signal: AbortSignal): Promise<void> {
  do await sleep(RETRY_MS, undefined, { signal });
  while ((await identityOf(path)) === identity);
}

async function readUntilGone(
  binding: Binding,
  choice: DiceChoice,
  listener: PortListener,
  stop: AbortSignal,
): Promise<DiceFault> {
  const path = choice.serialNumber === null ? choice.path : pathOf(choice, await listPorts());
  if (path === null) return { code: 'missing', path: choice.path, detail: '' };
  // Read before opening, or an unplug just after the opening would go unnoticed.
  const identity = await identityOf(path);
  const port = await openPort(binding, path, choice.baud);
  const done = new AbortController();
  const waking = setInterval(() => undefined, WAKE_MS);
  const end = (): void => {
    clearInterval(waking);
    done.abort();
  };
  stop.addEventListener('abort', end);

  const read = async (): Promise<void> => {
    const chunk = Buffer.alloc(CHUNK_BYTES);
    for (;;) {
      const { bytesRead } = await port.read(chunk, 0, CHUNK_BYTES);
      await listener.received(chunk.subarray(0, bytesRead));
    }
  };
  let detail = '';
  if (!stop.aborted) {
    listener.opened();
    await Promise.race([read(), untilReplaced(path, identity, done.signal)]).catch(
      (error: unknown) => (detail = causeOf(error)),
    );
  }
  stop.removeEventListener('abort', end);
  end();
  await port.close().catch((error: unknown) => (detail ||= causeOf(error)));
  return { code: 'unplugged', path, detail };
}

/** Reads a port until `stop`, reconnecting whenever it is lost. */
export async function keepReading(choice: DiceChoice, listener: PortListener, stop: AbortSignal): Promise<void> {
  const stopped = (): boolean => stop.aborted;
  const binding = await loadBinding().catch((error: unknown) =>
    listener.lost({ code: 'no-module', path: choice.path, detail: causeOf(error) }),
  );
  while (binding && !stopped()) {
    const fault = await readUntilGone(binding, choice, listener, stop).catch((error: unknown) =>
      faultOf(choice.path, error),
    );
    if (stopped()) return;
    listener.lost(fault);
    await sleep(RETRY_MS);
  }
}
