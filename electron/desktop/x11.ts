import { spawnSync } from 'node:child_process';

const FLAG = '--ozone-platform=';

/** The flags among `argv` that choose between X11 and Wayland. */
export function platformFlags(argv: readonly string[]): string[] {
  return argv.filter((word) => word.startsWith(FLAG));
}

/** Wayland doesn't let a window pick its screen, but most of its desktops offer X11 too. The user's own choice stands. */
export function needsX11({ platform, env, argv }: Pick<NodeJS.Process, 'platform' | 'env' | 'argv'>): boolean {
  const wayland = env.XDG_SESSION_TYPE === 'wayland' || Boolean(env.WAYLAND_DISPLAY);
  return platform === 'linux' && wayland && Boolean(env.DISPLAY) && platformFlags(argv).length === 0;
}

/**
 * Runs the app again under X11, and gives its exit code: Electron has chosen before any script can add a flag.
 * This process waits, which `app.relaunch` doesn't, because an AppImage's files go when its first process ends.
 */
export function runUnderX11(): number {
  const { status, error } = spawnSync(process.execPath, [`${FLAG}x11`, ...process.argv.slice(1)], { stdio: 'inherit' });
  if (error) throw error;
  return status ?? 1;
}
