import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';

/** A folder that is removed when the benchmark ends. */
export function scratch() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'knobel-bench-'));
  process.once('exit', () => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}
process.setMaxListeners(0);

/** Starts a Node program that prints its address, and gives that. */
export async function listening(...args) {
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  process.prependOnceListener('exit', () => child.kill());
  const ended = once(child, 'exit');
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), ended]);
  if (typeof line !== 'string') throw new Error(`${args.join(' ')} ended before it listened.`);
  const stop = () => Promise.all([ended, child.kill()]);
  return { origin: /http:\/\/[\d.:]+/.exec(line)[0], stop };
}

export const serve = (data, ...args) => listening('out/main/cli.cjs', 'serve', '--port', '0', '--data', data, ...args);
