import { app, protocol } from 'electron';
import { isPage, pageAt } from '../server/pages';

const SCHEME = 'app';

/** Where our pages come from: the built files, or in development Vite's server. */
export const ORIGIN = (!app.isPackaged && process.env.ELECTRON_RENDERER_URL) || `${SCHEME}://knobel`;

export function isOwnPage(url: string): boolean {
  return url.startsWith(`${ORIGIN}/`) && isPage(new URL(url).pathname);
}

/** Must run before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
}

/** Serves the pages without opening a port. */
export function servePages(root: string): void {
  protocol.handle(
    SCHEME,
    async ({ url }) => (await pageAt(root, new URL(url).pathname)) ?? new Response(null, { status: 404 }),
  );
}

export const CONSOLE = `${ORIGIN}/`;
export const BOARD = `${ORIGIN}/board?table=1`;
