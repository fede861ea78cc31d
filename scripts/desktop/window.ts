import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { exitCodeOf } from '../processes/child.js';
import type { NoDesktop } from './binary';

/** A failure later than this is a crash of a running app, not a machine that can't run Electron. */
const START_UP_MS = 10_000;
const KILLED: readonly (NodeJS.Signals | null)[] = ['SIGINT', 'SIGTERM', 'SIGKILL'];

/** Chromium refuses to run its sandbox as root; everyone else keeps it. */
export const sandboxFlags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

/** Wayland doesn't let the board pick the TV. These go before the user's flags, of which Chromium takes the last. */
export const desktopFlags = [
  ...sandboxFlags,
  ...(process.platform === 'linux' && process.env.DISPLAY ? ['--ozone-platform=x11'] : []),
];

/** Runs a command that opens the desktop app, until the app is closed or has failed to start. */
export async function runDesktop(
  command: string,
  args: string[],
  options: SpawnOptions,
): Promise<{ exitCode: number } | NoDesktop> {
  // Editors built on Electron leave this set in their terminals, and it turns Electron into plain Node.
  const env = { ...process.env, ...options.env, ELECTRON_RUN_AS_NODE: undefined };
  const startedAt = performance.now();
  const starting = (): boolean => performance.now() - startedAt < START_UP_MS;

  const app = spawn(command, args, { ...options, env, stdio: ['inherit', 'inherit', 'pipe'] });
  if (app.pid === undefined) {
    const [error] = (await once(app, 'error')) as [Error];
    return { problem: `Electron can't start (${error.message})` };
  }
  let stderr = '';
  app.stderr.setEncoding('utf8').on('data', (chunk: string) => {
    process.stderr.write(chunk);
    if (starting()) stderr += chunk;
  });
  const lastWords = once(app.stderr, 'close');

  const exitCode = await exitCodeOf(app);
  const failedToStart = exitCode !== 0 && starting() && !KILLED.includes(app.signalCode);
  // A program that the app opened can hold the pipe open long after the app has gone.
  await Promise.race([lastWords, sleep(1000, undefined, { ref: false })]);
  app.stderr.destroy();
  return failedToStart ? { problem: `Electron can't start (${causeIn(stderr) ?? `code ${exitCode}`})` } : { exitCode };
}

function causeIn(stderr: string): string | undefined {
  const library = /error while loading shared libraries: ([^:]+)/.exec(stderr)?.[1];
  if (library) return `the system lacks ${library}`;
  if (stderr.includes('SUID sandbox')) return 'its chrome-sandbox must belong to root and have mode 4755';
  if (stderr.includes('Missing X server')) return 'the display does not answer';
  return stderr.trim().split(/\r?\n/).filter(Boolean).at(-1);
}
