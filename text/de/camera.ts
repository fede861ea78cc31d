import { CLEARED_SECONDS, TRUSTED_RUN } from '../../protocol/limits';
import type { Phrases } from './types';

export const camera: Phrases['camera'] = {
  title: 'Kamera',
  about:
    'Wer mag: Eine Webcam über dem Würfelteller liest eure eigenen Würfel. Kein Bild wird gespeichert oder verlässt diesen PC.',
  find: 'Kameras suchen',
  none: 'Keine Kamera gefunden. Steck eine ein und versuch es noch einmal.',
  off: 'Kamera abschalten',
  onTv: 'Den Teller auf dem Fernseher zeigen',
  onTvAbout: 'Neben der Tafel, auf Bildschirmen an diesem PC.',
  byItself: 'Selbst zählen',
  byItselfAbout: `Enter entfällt, und ein Zug endet, wenn der Teller ${CLEARED_SECONDS} Sekunden leer war. Im Zweifel wird weiter gefragt.`,
  notYet: `Geht, sobald ${TRUSTED_RUN} Würfe in Folge gestimmt haben. Bis dahin wartet jeder auf Enter.`,
  tally: (confirmed, mended, run) => `Bestätigt: ${confirmed}. Berichtigt: ${mended}. In Folge richtig: ${run}.`,

  tray: 'Der Würfelteller',
  drag: 'Zieh einen Rahmen um den Teller und wirf ein paar Würfel hinein.',
  box: 'Der Rahmen um den Teller. Die Pfeiltasten verschieben ihn, mit Umschalt ändern sie seine Größe.',
  notChosen: 'Sobald eine Kamera gewählt ist, erscheint hier ihr Bild.',
  serialFirst: 'An diesem Tisch hängen gerade USB-Würfel, darum liest die Kamera nicht.',
  starting: 'Die Kamera startet.',
  moving: 'Auf dem Teller bewegt sich noch etwas.',
  covered: 'Im Rahmen ist noch etwas anderes, etwa eine Hand, ein Becher, ein Glas oder ein Deckel.',
  empty: 'Der Teller ist leer. Falls nicht, prüf Licht und Schärfe.',
  sees: (dice) => `Die Kamera liest ${dice}.`,
  doubts: (dice) => `Die Kamera ist nicht sicher, vielleicht ${dice}.`,
  flaws: {
    dark: 'Das Bild ist zu dunkel. Stell eine Lampe über den Teller.',
    blurred: 'Das Bild ist unscharf. Wisch die Linse ab und stell sie scharf, oder rück die Kamera etwas weg.',
    far: 'Die Würfel sind zu weit weg. Rück die Kamera näher und zieh den Rahmen eng um den Teller.',
  },

  noDice: 'keine Würfel',
  unsure: 'unsicher',
};
