import { spawn } from 'node:child_process';
import { root } from '../checkout/paths.js';
import { exitCodeOf } from '../processes/child.js';
import { findOnPath } from '../programs/system';
import { getDesktop, getElectron, hasDisplay } from './binary';

type RunNode = (args: readonly string[], env?: NodeJS.ProcessEnv) => Promise<number>;

/** Tests and benchmarks find Electron in `KNOBEL_TEST_ELECTRON`. With no display, `onScreen` makes a virtual one. */
export async function prepareDisplay(
  what: string,
): Promise<{ offScreen: RunNode; onScreen: RunNode; hasDesktop: boolean }> {
  const xvfb = process.platform === 'linux' && !hasDisplay() ? findOnPath(['xvfb-run']) : undefined;
  const desktop = await (xvfb ? getElectron() : getDesktop());
  if ('problem' in desktop) console.error(`${desktop.problem}, so the desktop ${what} can't run.`);

  const KNOBEL_TEST_ELECTRON = 'executable' in desktop ? desktop.executable : undefined;
  const hasDesktop = KNOBEL_TEST_ELECTRON !== undefined;
  const base = { ...process.env, KNOBEL_TEST_ELECTRON, ELECTRON_RUN_AS_NODE: undefined };
  const offScreen: RunNode = (args, env) =>
    exitCodeOf(spawn(process.execPath, args, { cwd: root, env: { ...base, ...env }, stdio: 'inherit' }));
  if (!xvfb) return { offScreen, onScreen: offScreen, hasDesktop };

  const onScreen: RunNode = (args, env) => {
    const xvfbArgs = ['--auto-servernum', '--server-args=-screen 0 1920x1080x24', process.execPath, ...args];
    // xvfb-run passes no signal on, so it gets a process group of its own and the whole group is signalled.
    const group = spawn(xvfb, xvfbArgs, { cwd: root, env: { ...base, ...env }, stdio: 'inherit', detached: true });
    return exitCodeOf(group, (signal) => {
      if (group.pid !== undefined) process.kill(-group.pid, signal);
    });
  };
  return { offScreen, onScreen, hasDesktop };
}
