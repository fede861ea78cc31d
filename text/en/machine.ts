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
  kioskAbout: 'Full screen, with no way out but the PIN. Anyone can still score.',
  pin: 'PIN',
  pinAbout: `${PIN_DIGITS.min} to ${PIN_DIGITS.max} digits. It guards the settings, and games that would be abandoned or changed.`,
  newPin: 'New PIN',
  pinAgain: 'New PIN again',
  setPin: 'Set the PIN',
  pinSet: 'The PIN is set.',
  pinsDiffer: 'The two PINs differ. Type them again.',
  badPin: `A PIN is ${PIN_DIGITS.min} to ${PIN_DIGITS.max} digits.`,
  noPin: 'The kiosk has no PIN, so anyone can leave it. Set one under This PC.',
  askPin: 'The organiser’s PIN',
  unlock: 'Unlock',
  startAtLogin: 'Start at login',
  startAtLoginAbout: 'Knobel comes up in the game where it was.',

  log: 'Log',
  logAbout: (data: string) => `Games, backups and the log are kept in ${data}.`,
  saveLog: 'Save the log',
  unsaved: (cause: string) => `The last entry was not saved: ${cause}. Put that right, then enter it again.`,
};
