import type { SheetFailure } from '../../protocol/failure';
import { MAX_NAMES, MEGABYTES } from '../../protocol/limits';
import type { Words } from '../vocabulary';
import { TAG } from './tag';
import type { Phrases } from './types';

export const sheet = (_w: Words): Phrases['sheet'] => ({
  paste: 'Eingefügte Liste',
  preview: 'Vorschau',
  open: 'Datei öffnen',
  cancel: 'Abbrechen',
  sheet: 'Blatt',
  encoding: 'Bei falschen Buchstaben',
  separator: 'Zellen enden bei',
  separators: { '': 'Zeilenende', '\t': 'Tabulator', ';': 'Semikolon', '|': 'Strich', ',': 'Komma' },
  heading: 'Überschriften stehen in',
  noHeading: 'keiner Zeile',
  unused: 'Nicht verwendet',
  meaning: (column) => `Spalte ${column} enthält`,
  take: (line) => `Zeile ${line} übernehmen`,
  cell: (column, line) => `Zelle ${column}${line}`,
  line: (line) => `Zeile ${line}`,
  takenFor: 'Gelesen als',
  more: (left) => `Mehr zeigen (noch ${left})`,
  asIs: 'So übernehmen',
  whichColumn: (field) => `In welcher Spalte steht „${field}“?`,
  merged: (lines) => `In Zeile ${lines} steht kein Team. Waren die Zellen mit denen darüber verbunden?`,
  emptyCells: 'Waren Team-Zellen verbunden?',
  answers: { yes: 'Ja, das Team darüber gilt', no: 'Nein, sie haben keins' },
  whichOrder: (date) => `Steht in ${date} der Tag oder der Monat vorn?`,
  orders: { day: 'Der Tag', month: 'Der Monat' },
  order: 'Im Datum steht vorn',
  doubts: (count) => `${count === 1 ? 'Eine Zeile ist' : `${count} Zeilen sind`} noch unklar.`,
  leftOut: 'Ausgelassen',
  columnsLeftOut: 'Ausgelassene Spalten',
  sheetsLeftOut: 'Ausgelassene Blätter (siehe --sheet)',
  settleWith: (flags) => `Das klärt ${flags}`,
  mendRows:
    'Korrigiere diese Zeilen in der Datei, oder importiere sie in der Konsole. Dort lassen sie sich ändern oder abwählen.',
  unreadable: (file, cause) => `${file} lässt sich nicht lesen: ${cause}.`,
  running: (data) => `Knobel läuft gerade mit ${data}. Importiere die Liste dort, oder beende Knobel zuerst.`,
});

export function badList(failure: SheetFailure): string {
  switch (failure.why) {
    case 'empty':
      return 'In dieser Liste stehen keine Namen. Gib einen Namen pro Zeile an, oder eine Tabelle mit einer Spalte „Name“.';
    case 'in-doubt':
      return 'Es wurde nichts importiert, denn ein Teil der Liste ist unklar.';
    case 'old-workbook':
      return 'Das ist eine alte oder kennwortgeschützte Office-Datei. Speichere sie als xlsx oder CSV, ohne Kennwort.';
    case 'bad-workbook':
      return `Das ist keine xlsx-Arbeitsmappe, die Knobel lesen kann (${failure.detail}). Speichere sie als xlsx oder CSV.`;
    case 'not-text':
      return 'Das ist keine Liste, die Knobel lesen kann. Speichere sie als xlsx, CSV oder reinen Text, oder kopiere die Zellen und füge sie ein.';
    case 'too-large':
      return `Diese Liste ist größer als ${MEGABYTES.list} MB. Speichere nur die nötigen Spalten.`;
    case 'unpacks':
      return `Diese Arbeitsmappe hat entpackt über ${MEGABYTES.unpackedList} MB oder über zwei Millionen Zellen. Kopiere die Liste in eine neue.`;
    case 'too-many':
      return `Diese Liste ist zu lang oder zu breit; sie darf ${MAX_NAMES.toLocaleString(TAG)} Namen haben. Teile sie, und importiere jeden Teil einzeln.`;
    case 'quote':
      return `Zeile ${failure.line} hat ein Anführungszeichen, das am Ende der Zelle nicht geschlossen wird. Schließe oder entferne es.`;
    default:
      return `Es gibt ${failure.why === 'no-sheet' ? 'kein Blatt' : 'keine Spalte'} „${failure.wanted}“. Zur Wahl stehen: ${failure.among.join(', ')}.`;
  }
}
