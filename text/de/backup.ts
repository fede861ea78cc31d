import { datesIn } from '../dates';
import { TAG } from './tag';
import type { Phrases } from './types';

const dates = datesIn(TAG);
const kinds = { daily: 'Täglich', 'before-restore': 'Vor einer Wiederherstellung' };
const gameCount = (games: number): string => (games === 1 ? '1 Spiel' : `${games.toLocaleString(TAG)} Spiele`);

export const backup: Phrases['backup'] = {
  title: 'Sicherungen',
  byHand: 'Sicherung von Hand',
  save: 'Sicherung speichern',
  saveAbout:
    'Eine ZIP-Datei mit allen Spielen, Spielern und Einstellungen des Lokals. Heb sie auf einem anderen Laufwerk auf.',
  saving: 'Die Sicherung wird gespeichert …',
  savedAs: (file, games) => `${gameCount(games)} in ${file} gespeichert.`,
  lacks: (games) =>
    `Nicht vollständig darin, weil hier verloren oder beschädigt: ${gameCount(games)}. Die Konsole kann vielleicht helfen.`,
  inTheWay: (file, cause) => `${file} gibt es schon und bleibt, wie es ist: ${cause}. Nenn eine andere Datei.`,

  secondFolder: 'Zweiter Ordner',
  secondFolderAbout:
    'Ein Stick oder ein synchronisierter Ordner, der jede tägliche Sicherung bekommt, falls dieses Laufwerk ausfällt.',
  copiedTo: (folder) => `Die täglichen Sicherungen werden nach ${folder} kopiert.`,
  folderHint: 'Zum Beispiel E:\\',
  useFolder: 'Diesen Ordner nehmen',
  pickFolder: 'Ordner wählen …',
  stopCopying: 'Nicht mehr kopieren',
  copying: 'Die Sicherungen werden kopiert …',

  kept: ({ date, summary }) => dates.shortDay(date) + (summary ? `, ${dates.clock(Date.parse(summary.time))}` : ''),
  keptAbout: ({ kind, summary }) => `${kinds[kind]} · ${summary ? gameCount(summary.games) : 'Nicht lesbar'}`,
  restore: 'Wiederherstellen',
  restoreFile: 'Aus Datei wiederherstellen',
  askRestore: (what) =>
    `Alle Spiele und Einstellungen durch „${what}“ ersetzen? Der jetzige Stand wird vorher gesichert.`,
  reallyRestore: 'Ja, wiederherstellen',
  cancel: 'Abbrechen',
  reading: 'Die Datei wird gelesen …',
  restoring: 'Die Sicherung wird wiederhergestellt …',
  restored: 'Die Sicherung ist wiederhergestellt.',
  restoredInto: (data, games) => `${gameCount(games)} in ${data} wiederhergestellt.`,
  waiting: 'Das ist fertig, sobald ein anderes Programm eine Datei freigibt. Bis dahin lässt sich nichts eintragen.',
  unfinished:
    'Knobel ersetzt noch seine Dateien und bringt das beim nächsten Start zu Ende. Schließ alle Programme, die sie geöffnet haben.',

  fetch: 'Aus einer Sicherung holen',
  fetching: 'Die Sicherungen werden durchsucht …',
  fetched: 'Aus einer Sicherung geholt.',
  giveUp: 'Darauf verzichten',
};
