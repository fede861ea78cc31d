import { page } from '../../page';

export const PIN = '4711';

/** Locks a pub's kiosk, and returns the screen that did so. */
export function lockKiosk(pub) {
  const screen = page(pub);
  screen.call('setPin', { pin: PIN });
  screen.call('setMachine', { kiosk: true });
  return screen;
}
