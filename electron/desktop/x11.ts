import { spawnSync } from 'node:child_process';

const FLAG = '--ozone-platform=';

export function platformFlags(argv: readonly string[]): string[] {
  return argv.filter((word) => word.startsWith(FLAG));
}

/** Wayland doesn't let a window pick its screen, but most of its desktops offer X11 too. A user's own flag wins. */
export function needsX11({ platform, env, argv }: Pick<NodeJS.Process, 'platform' | 'env' | 'argv'>): boolean {
  const wayland = env.XDG_SESSION_TYPE === 'wayland' || Boolean(env.WAYLAND_DISPLAY);
  return platform === 'linux' && wayland && Boolean(env.DISPLAY) && platformFlags(argv).length === 0;
}

/**
 * Reruns the app under X11 and returns its exit code. Electron picks its platform before a script can add a flag.
 * Unlike `app.relaunch` this waits, because an AppImage is unmounted when its first process ends.
 */
export function runUnderX11(): number {
  const { status, error } = spawnSync(process.execPath, [`${FLAG}x11`, ...process.argv.slice(1)], { stdio: 'inherit' });
  if (error) throw error;
  return status ?? 1;
}
