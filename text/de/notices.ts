import type { Notice } from '../../protocol/notices';
import type { Language } from '../en';
import { list } from './counts';

function some(first: readonly (string | number)[], count: number): string {
  return list([...first.map(String), ...(count > first.length ? [`${count - first.length} weitere`] : [])]);
}

export const notices: Language['notices'] = {
  'journal-damaged': ({ table, line, keptAt }) =>
    line === 1
      ? `Ein gespeichertes Spiel von Tisch ${table} ist beschädigt und nicht zu retten. Die Datei liegt unter ${keptAt}.`
      : `Ein gespeichertes Spiel von Tisch ${table} war in Zeile ${line} beschädigt, die späteren Einträge fehlen: Prüf den Spielstand. Die ganze Datei liegt unter ${keptAt}.`,
  'tournament-damaged': ({ line, keptAt }) =>
    line === 1
      ? `Das gespeicherte Turnier ist beschädigt und nicht zu retten. Die Datei liegt unter ${keptAt}.`
      : `Das gespeicherte Turnier war in Zeile ${line} beschädigt, die späteren Schritte fehlen: Prüf die Seite „Turnier“. Die ganze Datei liegt unter ${keptAt}.`,
  'file-changed': ({ keptAt }) =>
    `Ein anderes Programm hat eine Datei von Knobel geändert. Knobel macht mit seinem Stand weiter. Die geänderte Datei liegt unter ${keptAt}.`,
  strays: ({ first, count }) =>
    `Im Datenordner gefunden: ${some(first, count)}. Das stammt nicht von Knobel und wird weder gelesen noch gesichert. Verschieb es woandershin.`,
  'games-lost': ({ first, count, kept }) =>
    [
      count === 1
        ? `Die Datei von Spiel ${some(first, count)} fehlt oder ist beschädigt.`
        : `Die Dateien der Spiele ${some(first, count)} fehlen oder sind beschädigt.`,
      kept === 0
        ? 'Keine Sicherung hat eine bessere Kopie.'
        : `Die Konsole kann ${kept < count ? `${kept} davon` : 'sie'} aus einer Sicherung holen.`,
    ].join(' '),
  'fetched-older': ({ game }) =>
    `Der Kopie von Spiel ${game} fehlen die letzten Einträge, ihr Ergebnis kann also überholt sein. Prüf es im Archiv.`,
  'backup-failed': ({ cause }) =>
    `Die heutige Sicherung ist gescheitert: ${cause}. Knobel versucht es stündlich wieder.`,
  'second-folder-failed': ({ folder, cause }) =>
    `Die Sicherungen ließen sich nicht nach ${folder} kopieren: ${cause}. Liegt das auf einem Stick, steck ihn ein. Knobel versucht es stündlich wieder.`,
  'not-backed-up': ({ file, cause }) => `${file} fehlt in der Sicherung: ${cause}.`,
  'replacing-waits': ({ cause }) =>
    `Knobel kann seine Dateien nicht fertig ersetzen: ${cause}. Es versucht es weiter und nimmt bis dahin keinen Eintrag an.`,
  'clock-wrong': ({ date }) =>
    `Die Uhr dieses PCs geht falsch: Sie zeigt ${date}, und die Spiele bekommen dieses Datum. Bitte stell sie. Bis dahin zählt der Abend ab dem Start von Knobel.`,
  'book-missing': () =>
    'Das Kassenbuch fehlt. Stell eine Sicherung wieder her oder kopiere club-book.jsonl daraus in den Datenordner, bevor du etwas buchst.',
  'pin-reset': () => 'Die PIN wurde entfernt. Setz unter „Dieser PC“ eine neue.',
  'login-failed': ({ cause }) => `Der Start bei der Anmeldung ließ sich nicht einrichten: ${cause}.`,
  'roster-recovered': () =>
    'Die Einstellungen waren älter als die gespeicherten Spiele. Die Spieler wurden aus den Spielen wiederhergestellt. Prüf die PIN und die übrigen Einstellungen.',
  'settings-recovered': ({ fault, from, keptAt }) =>
    [
      {
        missing: 'Die Datei mit den Einstellungen fehlte.',
        damaged: 'Die Datei mit den Einstellungen war beschädigt.',
        older: 'Die Datei mit den Einstellungen war durch eine ältere ersetzt worden.',
      }[fault],
      {
        copy: 'Alles ist aus Knobels eigener Kopie wiederhergestellt.',
        backup:
          'Die Einstellungen stammen jetzt aus der letzten Sicherung, die Spieler aus den gespeicherten Spielen. Prüf die PIN und den Rest unter „Dieser PC“.',
        remains:
          'Die Spieler sind aus den gespeicherten Spielen wiederhergestellt. Prüf die übrigen Einstellungen und die PIN.',
      }[from],
      ...(keptAt === null ? [] : [`Die vorgefundene Datei liegt unter ${keptAt}.`]),
    ].join(' '),
};

const headlines: Readonly<Record<Notice['kind'], string>> = {
  'journal-damaged': 'Ein gespeichertes Spiel war beschädigt.',
  'tournament-damaged': 'Das gespeicherte Turnier war beschädigt.',
  'file-changed': 'Ein anderes Programm hat eine Datei geändert.',
  strays: 'Im Datenordner liegen fremde Dateien.',
  'games-lost': 'Ein Spiel fehlt oder ist beschädigt.',
  'fetched-older': 'Ein geholtes Spiel kann überholt sein.',
  'backup-failed': 'Die heutige Sicherung ist gescheitert.',
  'second-folder-failed': 'Die Sicherungen wurden nicht kopiert.',
  'not-backed-up': 'Eine Datei wurde nicht gesichert.',
  'replacing-waits': 'Knobel wartet auf eine Datei.',
  'clock-wrong': 'Die Uhr dieses PCs geht falsch.',
  'book-missing': 'Das Kassenbuch fehlt.',
  'pin-reset': 'Die PIN wurde entfernt.',
  'login-failed': 'Der Start bei der Anmeldung ist nicht eingerichtet.',
  'roster-recovered': 'Die Einstellungen waren veraltet.',
  'settings-recovered': 'Die Einstellungen mussten gerettet werden.',
};

export function noticesInBrief(notices: readonly Notice[]): string {
  const rest = `Mehr dazu${notices.length > 2 ? ` und ${notices.length - 2} weitere` : ''} an der Konsole.`;
  return [...notices.slice(-2).map(({ kind }) => headlines[kind]), rest].join(' ');
}
