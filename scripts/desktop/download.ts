import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { statTree } from '../checkout/tree.js';
import { exitCodeOf } from '../processes/child.js';

/** How long a download may stall. Longer once begun, as checking the archive shows no progress. */
const PATIENCE = { toBeginMs: 5000, toGoOnMs: 10_000 };

/** Runs Electron's installer, and stops it if it stalls. Returns why it failed, if it did. */
export async function downloadElectron(electronPackage: string, patience = PATIENCE): Promise<string | undefined> {
  // The installer reports no progress, so keep its temporary files in the package and watch the package's size.
  const scratch = mkdtempSync(join(electronPackage, 'download-'));
  const installer = spawn(process.execPath, ['--no-warnings', join(electronPackage, 'install.js')], {
    env: { ...process.env, TMPDIR: scratch, TEMP: scratch, TMP: scratch, ELECTRON_GET_NO_PROGRESS: '1' },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const watch = watchForStall(electronPackage, patience, () => installer.kill());
  try {
    const [exitCode, stderr] = await Promise.all([exitCodeOf(installer), text(installer.stderr)]);
    if (exitCode === 0) return undefined;
    if (installer.killed) return 'the server does not answer';
    return /^\w*Error: (.+)/m.exec(stderr)?.[1] ?? `its installer ended with code ${exitCode}`;
  } finally {
    clearInterval(watch);
    rmSync(scratch, { recursive: true, force: true });
  }
}

function watchForStall(folder: string, patience: typeof PATIENCE, onStall: () => void): NodeJS.Timeout {
  let bytes = bytesIn(folder);
  let begun = false;
  let deadline = performance.now() + patience.toBeginMs;
  return setInterval(() => {
    const bytesNow = bytesIn(folder);
    if (bytesNow !== bytes) {
      if (!begun) console.error('Downloading Electron…');
      begun = true;
      bytes = bytesNow;
      deadline = performance.now() + patience.toGoOnMs;
    }
    if (performance.now() > deadline) onStall();
  }, 250);
}

function bytesIn(folder: string): number {
  return statTree(folder).reduce((sum, stats) => sum + (stats.isFile() ? stats.size : 0), 0);
}
