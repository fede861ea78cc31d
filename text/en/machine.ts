import { PIN_DIGITS } from '../../protocol/limits';

/** The console's page for this PC: screens, kiosk and the log. */
export const machine = {
  title: 'This PC',
  screens: 'Screens',
  tv: 'The board goes on',
  tvAbout: 'With one screen, B or 0 / switches between board and console.',
  auto: 'The second screen',
  none: 'No screen of its own',
  display: (number: number, label: string, width: number, height: number) =>
    `${label || `Screen ${number}`}, ${width}×${height}`,
  away: (display: string) => `${display} (not connected)`,

  kiosk: 'Kiosk',
  kioskAbout: 'Fills the screen, and needs the PIN to leave. Anyone can still score.',
  pin: 'PIN',
  pinAbout: `${PIN_DIGITS.min} to ${PIN_DIGITS.max} digits. In the kiosk, it is needed to change settings, or to abandon or change a game.`,
  newPin: 'New PIN',
  pinAgain: 'New PIN again',
  setPin: 'Set the PIN',
  pinSet: 'The PIN is set.',
  pinsDiffer: 'The two PINs differ. Type them again.',
  badPin: `A PIN is ${PIN_DIGITS.min} to ${PIN_DIGITS.max} digits.`,
  noPin: 'The kiosk has no PIN, so anyone can leave it. Set one under Settings, This PC.',
  askPin: 'The organiser’s PIN',
  unlock: 'Unlock',
  startAtLogin: 'Start at login',
  startAtLoginAbout: 'Knobel opens by itself and carries on where it left off.',

  log: 'Log',
  logAbout: (data: string) => `Games, backups and the log are kept in ${data}.`,
  saveLog: 'Save the log',
  unsaved: (cause: string) => `The last entry was not saved: ${cause}. Fix that, then enter it again.`,
};
