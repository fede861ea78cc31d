import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { startHost } from '../start-host';

/** A folder that is removed when the benchmark ends. */
export function scratch() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'knobel-bench-'));
  process.once('exit', () => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}
process.setMaxListeners(0);

export const serve = (data, ...args) => startHost(['--data', data, ...args]);
