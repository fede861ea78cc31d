export function hasDisplay(): boolean {
  const { DISPLAY, WAYLAND_DISPLAY, SSH_CONNECTION } = process.env;
  // macOS and Windows always have a screen, but not one that a remote user can see.
  if (process.platform === 'darwin' || process.platform === 'win32') return !SSH_CONNECTION;
  return Boolean(DISPLAY) || Boolean(WAYLAND_DISPLAY);
}
