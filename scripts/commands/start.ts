import { root } from '../checkout/paths.js';
import { getDesktop } from '../desktop/binary';
import { desktopFlags, runDesktop } from '../desktop/window';
import { callerFolder } from '../processes/npm.js';
import { startHost } from '../serving/host';
import { announceFallback, offerTunnel } from '../serving/notices';

/** Opens the desktop app or, failing that, serves the same app for a browser. */
export default async function start(args: string[]): Promise<number> {
  const cwd = callerFolder();
  const desktop = await getDesktop();
  const outcome =
    'problem' in desktop ? desktop : await runDesktop(desktop.executable, [root, ...desktopFlags, ...args], { cwd });
  if ('exitCode' in outcome) return outcome.exitCode;

  announceFallback(outcome);
  const host = await startHost(args, cwd);
  if (host.address) offerTunnel(host.address);
  return host.exitCode;
}
