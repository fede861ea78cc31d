import type { Port } from '../../../protocol/dice';
import { logLines } from '../../../text/log-lines';
import { causeOf } from '../../files/errors';

/** The fields that we use of the library's port description. */
interface Found {
  readonly path: string;
  readonly vendorId?: string;
  readonly manufacturer?: string;
  readonly serialNumber?: string;
}

interface OpenPort {
  read(into: Buffer, offset: number, length: number): Promise<{ bytesRead: number }>;
  set(lines: { dtr: boolean; rts: boolean }): Promise<void>;
  close(): Promise<void>;
}

/** The part of the library's binding that we use. Reading without a stream avoids buffering on our side. */
export interface Binding {
  list(): Promise<Found[]>;
  open(options: { path: string; baudRate: number }): Promise<OpenPort>;
}

const MAKERS: Readonly<Record<string, string>> = {
  '2341': 'Arduino',
  '2a03': 'Arduino',
  '1a86': 'CH340',
  '10c4': 'CP210x',
  '0403': 'FTDI',
  '067b': 'Prolific',
  '303a': 'Espressif',
  '2e8a': 'Raspberry Pi Pico',
  '16c0': 'Teensy',
  '0d28': 'micro:bit',
};

/** Loaded lazily, so that a broken native module affects only those who use serial dice. */
export async function loadBinding(): Promise<Binding> {
  return (await import('serialport')).SerialPort.binding as Binding;
}

/** On Windows the library sets DTR but not RTS, which holds an ESP32's boot button down. Some ports have neither. */
export async function openPort(binding: Binding, path: string, baudRate: number): Promise<OpenPort> {
  const port = await binding.open({ path, baudRate });
  if (process.platform === 'win32') {
    await port.set({ dtr: true, rts: true }).catch((error: unknown) => {
      console.warn(logLines.linesNotSet(path, causeOf(error)));
    });
  }
  return port;
}

/** The likely ones first, then other USB ports, then the rest. */
export function describePorts(found: readonly Found[]): Port[] {
  const ports = found.map(({ path, vendorId = '', manufacturer, serialNumber }): Port => {
    const known = MAKERS[vendorId.toLowerCase()];
    return {
      path,
      maker: known ?? manufacturer ?? null,
      serialNumber: serialNumber ?? null,
      likely: known !== undefined,
    };
  });
  const rank = ({ likely, maker }: Port): number => (likely ? 0 : maker ? 1 : 2);
  return ports.sort((a, b) => rank(a) - rank(b) || a.path.localeCompare(b.path, 'en', { numeric: true }));
}

/** Does not open any port. */
export async function listPorts(): Promise<Port[]> {
  return describePorts(await (await loadBinding()).list());
}

/** The device's current path; null if it is unplugged or ambiguous, since cheap chips share serial numbers. */
export function pathOf(
  { path, serialNumber }: Pick<Port, 'path' | 'serialNumber'>,
  ports: readonly Port[],
): string | null {
  const [only, another] = ports.filter((port) => port.serialNumber === serialNumber);
  if (ports.some((port) => port.path === path && port.serialNumber === serialNumber)) return path;
  return only && !another ? only.path : null;
}
