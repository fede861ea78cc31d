import { spawn } from 'node:child_process';
import { root, tools } from '../checkout/paths.js';
import { getDesktop, getElectron } from '../desktop/binary';
import { hasDisplay } from '../desktop/display';
import { exitCodeOf } from '../processes/child.js';
import { getBrowser } from '../programs/browser';
import { getSocat } from '../programs/socat';
import { findOnPath } from '../programs/system';

/** Runs Vitest and then, if that passed, Playwright. */
export async function test(): Promise<number> {
  const browser = await getBrowser();
  await getSocat();
  const xvfb = process.platform === 'linux' && !hasDisplay() ? findOnPath(['xvfb-run']) : undefined;
  const desktop = await (xvfb ? getElectron() : getDesktop());
  if ('problem' in desktop) console.error(`${desktop.problem}, so the desktop tests can't run.`);

  const env = {
    ...process.env,
    KNOBEL_TEST_BROWSER: browser,
    KNOBEL_TEST_ELECTRON: 'executable' in desktop ? desktop.executable : undefined,
    ELECTRON_RUN_AS_NODE: undefined,
  };
  const vitestCode = await runNode([tools.vitest, 'run'], env);
  if (vitestCode !== 0) return vitestCode;
  const playwright = [tools.playwright, 'test'];
  return xvfb ? runNodeUnderXvfb(xvfb, playwright, env) : runNode(playwright, env);
}

function runNode(args: string[], env: NodeJS.ProcessEnv): Promise<number> {
  return exitCodeOf(spawn(process.execPath, args, { cwd: root, env, stdio: 'inherit' }));
}

function runNodeUnderXvfb(xvfb: string, args: string[], env: NodeJS.ProcessEnv): Promise<number> {
  const xvfbArgs = ['--auto-servernum', '--server-args=-screen 0 1920x1080x24', process.execPath, ...args];
  // xvfb-run passes no signal on, so it gets a process group of its own and the whole group is signalled.
  const group = spawn(xvfb, xvfbArgs, { cwd: root, env, stdio: 'inherit', detached: true });
  return exitCodeOf(group, (signal) => {
    if (group.pid !== undefined) process.kill(-group.pid, signal);
  });
}
