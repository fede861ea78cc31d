import { resolveConfig } from 'electron-vite';
import { createServer, mergeConfig, type ViteDevServer } from 'vite';
import { root, tools } from '../checkout/paths.js';
import { getDesktop } from '../desktop/binary';
import { desktopFlags, runDesktop } from '../desktop/window';
import { apiProxy } from '../serving/api-proxy';
import { startHost } from '../serving/host';
import { announceFallback, offerTunnel } from '../serving/notices';

/** Runs the app with hot reload: in Electron or, failing that, for a browser. */
export default async function dev(args: string[]): Promise<number> {
  const desktop = await getDesktop();
  const outcome = 'problem' in desktop ? desktop : await inElectron(desktop.executable, args);
  if ('exitCode' in outcome) return outcome.exitCode;

  announceFallback(outcome);
  return inBrowser(args);
}

function inElectron(executable: string, args: string[]): ReturnType<typeof runDesktop> {
  return runDesktop(process.execPath, [tools.electronVite, 'dev', '--watch', '--', ...desktopFlags, ...args], {
    cwd: root,
    env: { ELECTRON_EXEC_PATH: executable },
  });
}

async function inBrowser(args: string[]): Promise<number> {
  const { config } = await resolveConfig({ root }, 'serve', 'development');
  const host = await startHost(args, root);
  if (!host.address) return host.exitCode;

  const server = { host: '127.0.0.1', proxy: { '/api/': apiProxy(host.address) } };
  const pages = createServer(mergeConfig(config?.renderer ?? {}, { server })).then(listen);
  try {
    const [exitCode] = await Promise.all([host.exitCode, pages]);
    return exitCode;
  } finally {
    host.stop();
    await (await pages).close();
  }
}

async function listen(pages: ViteDevServer): Promise<ViteDevServer> {
  await pages.listen();
  for (const address of pages.resolvedUrls?.local ?? []) {
    console.log(`For hot reload, open ${address} instead.`);
    offerTunnel(new URL(address));
  }
  return pages;
}
