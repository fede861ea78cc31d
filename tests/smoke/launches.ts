import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { expect } from '@playwright/test';
import { Stop } from '../../scripts/processes/stop.js';

export interface Started {
  /** Its exit code or signal; null while it runs. */
  readonly ending: () => number | string | null;
  readonly untilAnswering: (port: string) => Promise<void>;
}

/** A portable exe first unpacks itself, perhaps under a virus scanner. */
export const PATIENT = { timeout: 120_000 };

/** Chosen here, since a windowed program on Windows has no output to name one on. */
export async function freePort(): Promise<string> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return String(port);
}

function answers(port: string): Promise<boolean> {
  return fetch(`http://127.0.0.1:${port}/`, { method: 'HEAD', signal: AbortSignal.timeout(5000) }).then(
    () => true,
    () => false,
  );
}

/** A package's first process may be only a launcher, so its children are ended too. */
function killTree({ pid }: ChildProcess): void {
  if (pid === undefined) return;
  if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
  else process.kill(-pid, 'SIGKILL');
}

/** The launches of one executable, away from the checkout. */
export class Launches {
  readonly #running = new Set<ChildProcess>();

  constructor(
    private readonly executable: string,
    private readonly cwd: string,
  ) {
    // In a process group of their own, they don't hear Ctrl+C.
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void this.end());
  }

  async start(...args: string[]): Promise<Started> {
    const child = spawn(this.executable, args, {
      cwd: this.cwd,
      env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
      stdio: ['ignore', 'inherit', 'inherit'],
      detached: process.platform !== 'win32',
    });
    await once(child, 'spawn');
    this.#running.add(child.once('exit', () => this.#running.delete(child)));

    const ending: Started['ending'] = () => child.exitCode ?? child.signalCode;
    const untilAnswering: Started['untilAnswering'] = async (port) => {
      const settled = async (): Promise<boolean> => ending() !== null || answers(port);
      await expect.poll(settled, { message: `port ${port} answers`, ...PATIENT }).toBe(true);
      if (ending() !== null) throw new Stop(`${this.executable} ended (${String(ending())}) before it answered.`);
    };
    return { ending, untilAnswering };
  }

  async end(): Promise<void> {
    const ended = [...this.#running].map((child) => once(child, 'exit'));
    this.#running.forEach(killTree);
    await Promise.all(ended);
  }
}
