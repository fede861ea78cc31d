import { MAX_NAME_LENGTH, type NameFault } from '../../engine/names';
import type { Phrases } from './types';

const nameFaults: Readonly<Record<NameFault, string>> = {
  empty: 'enthält nichts Lesbares',
  'too-long': `ist länger als ${MAX_NAME_LENGTH} Zeichen`,
  'control-character': 'enthält ein unsichtbares Steuerzeichen: Tipp den Namen neu',
};

export const consolePhrases: Phrases['console'] = {
  openBoard: 'Tafel öffnen',
  pad: 'Eintragen',
  dismiss: 'Schließen',
  rules: 'Regeln',
  blurbs: {
    namibia: 'Heißt auch Generals. Mit Nachdrehen, Stechen, Julie und Drilling und warmem Gin.',
    knoble: 'Wie in England. Bis zu fünf Spieler, und früher aufhören darf nur, wer vorn liegt.',
    schocken: 'Der Klassiker. Nur Einsen kommen raus, bei Gleichstand gewinnen weniger Würfe.',
  },
  names: 'Spieler, im Uhrzeigersinn',
  namesHint: 'Ein Name pro Zeile. Du kannst auch eine Liste einfügen.',
  badName: (name, fault) => `„${name}“ ${nameFaults[fault]}.`,
  start: 'Spiel starten',
  game: 'Spiel',
  currentGame: 'Aktuelles Spiel',
  club: 'Club',
  sections: 'Bereiche',
  welcome: {
    title: 'Willkommen bei Knobel',
    about: 'Drei kurze Fragen. Die Antworten kannst du später in den Einstellungen ändern.',
    name: 'Dein Lokal oder Verein',
    save: 'Fertig',
    skip: 'Überspringen',
  },
  help: {
    title: 'Hilfe',
    contents: 'Inhalt',
    version: (version) => `Knobel ${version} · Das Handbuch gibt es nur auf Englisch.`,
  },
  padHint: 'startet ein Spiel nur mit dem Ziffernblock.',
};
