import { PIN_DIGITS } from '../../protocol/limits';
import type { Phrases } from './types';

export const machine: Phrases['machine'] = {
  title: 'Dieser PC',
  screens: 'Bildschirme',
  tv: 'Die Tafel kommt auf',
  tvAbout: 'Bei nur einem Bildschirm wechselt B oder 0 / zwischen Tafel und Konsole.',
  auto: 'Den zweiten Bildschirm',
  none: 'Keinen eigenen',
  display: (number, label, width, height) => `${label || `Bildschirm ${number}`}, ${width}×${height}`,
  away: (display) => `${display} (nicht angeschlossen)`,

  kiosk: 'Kiosk',
  kioskAbout: 'Das Vollbild lässt sich nur mit der PIN verlassen. Eintragen kann weiter jeder.',
  pin: 'PIN',
  pinAbout: `${PIN_DIGITS.min} bis ${PIN_DIGITS.max} Ziffern. Im Kiosk braucht sie, wer Einstellungen ändern oder ein Spiel abbrechen oder ändern will.`,
  newPin: 'Neue PIN',
  pinAgain: 'Neue PIN wiederholen',
  setPin: 'PIN setzen',
  pinSet: 'Die PIN ist gesetzt.',
  pinsDiffer: 'Die beiden PINs sind verschieden. Tipp sie noch einmal.',
  badPin: `Eine PIN hat ${PIN_DIGITS.min} bis ${PIN_DIGITS.max} Ziffern.`,
  noPin: 'Der Kiosk hat keine PIN, jeder kann ihn verlassen. Setz eine in den Einstellungen unter „Dieser PC“.',
  askPin: 'PIN der Spielleitung',
  unlock: 'Entsperren',
  startAtLogin: 'Bei der Anmeldung starten',
  startAtLoginAbout: 'Knobel macht dort weiter, wo das Spiel stand.',

  log: 'Protokolldatei',
  logAbout: (data) => `Spiele, Sicherungen und Protokolldatei liegen in ${data}.`,
  saveLog: 'Protokolldatei speichern',
  unsaved: (cause) => `Der letzte Eintrag wurde nicht gespeichert: ${cause}. Beheb das und trag ihn neu ein.`,
};
