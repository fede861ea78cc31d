import { MAX_NAME_LENGTH, type NameFault } from '../../engine/names';
import type { LineFault, SignUpFailure } from '../../protocol/failure';
import type { Words } from '../vocabulary';
import { TAG } from './tag';
import type { Phrases } from './types';

export const signUp = (_w: Words): Phrases['signUp'] => ({
  title: 'Liste importieren',
  about:
    'Füge einen Namen pro Zeile ein, oder Zeilen aus einer Tabelle. Oder öffne eine CSV- oder Textdatei. Erst kommt eine Vorschau.',
  paste: 'Namensliste',
  example: '1. Anna\n2. Ben\n3. Cleo',
  preview: 'Vorschau',
  open: 'Datei öffnen',
  cancel: 'Abbrechen',
  add: (added) => (added > 0 ? `${added} Namen aufnehmen` : 'Liste übernehmen'),
  done: (added, known) =>
    `${added} ${added === 1 ? 'Name' : 'Namen'} aufgenommen${known > 0 ? `, ${known} schon bekannt` : ''}.`,
  groups: { added: 'Neu', known: 'Schon bekannt', repeats: 'Doppelt', alike: 'Fast gleich', leftOut: 'Ausgelassen' },
  groupsAbout: {
    added: '',
    known: '',
    repeats: 'Jeder zählt einmal. Sind es zwei Personen, häng bei einer einen Buchstaben an.',
    alike: 'Jeder wird neu aufgenommen. Ist es dieselbe Person, führe beide bei den Stammgästen zusammen.',
    leftOut: 'Als Titel, Summe, Platzhalter oder Zeile ohne Namen gelesen.',
  },
  line: (line) => `Zeile ${line}`,
  like: (name, line) => (line === null ? `ähnlich wie Stammgast ${name}` : `ähnlich wie ${name} in Zeile ${line}`),
  repeat: (line) => `auch in Zeile ${line}`,
  knownAs: (name) => `bekannt als ${name}`,
  joins: (team) => `kommt zu ${team}`,
  stays: (team, other) => `bleibt bei ${team}, nicht ${other}`,
  retired: 'im Ruhestand',
  more: (left) => `Mehr zeigen (noch ${left})`,
  nobody: 'Es gibt noch keine Stammgäste. So kommen welche dazu: knobel players import DATEI',
  unreadable: (file, cause) => `${file} lässt sich nicht lesen: ${cause}.`,
  running: (data) =>
    `Knobel läuft gerade mit ${data}. Importiere die Liste dort bei den Stammgästen, oder beende Knobel zuerst.`,
});

const LINE_FAULTS: Record<LineFault, string> = {
  quote: 'hat ein Anführungszeichen, das am Ende der Zelle nicht geschlossen wird. Schließe oder entferne es.',
  'no-headings':
    'kann Name und Team sein, Nachname und Vorname, oder mehrere Personen. Setz Überschriften über die Spalten, etwa „Name; Team“ oder „Nachname; Vorname“, getrennt wie die Zeilen darunter. Gehören die Kommas zu den Namen, schreib nur „Name“ darüber. Jede Person braucht eine eigene Zeile.',
  'no-name-column': 'verrät nicht, in welcher Spalte die Namen stehen. Schreib „Name“ über diese Spalte.',
  'two-name-columns': 'nennt mehrere Spalten mit Namen. Behalte eine, oder nenne sie „Vorname“ und „Nachname“.',
  'two-team-columns': 'nennt mehrere Spalten mit Teams. Behalte eine, und lösche die anderen oder benenne sie um.',
  'extra-cells':
    'passt nicht zu den Überschriften. Enthält ein Name ein Komma oder ein anderes Trennzeichen, setz ihn in "Anführungszeichen"; sonst gib jeder Spalte eine Überschrift.',
  'line-break': 'hat einen Zeilenumbruch in einer Zelle. Entferne ihn, oder gib jeder Person eine eigene Zeile.',
  garbled: 'hat Buchstaben, die beim Speichern verstümmelt wurden. Prüfe sie, und speichere die Liste als „CSV UTF-8“.',
};

const NAME_FAULTS: Record<NameFault, string> = {
  empty: 'hat kein sichtbares Zeichen. Tipp ihn neu.',
  'too-long': `ist länger als ${MAX_NAME_LENGTH} Zeichen. Kürze ihn.`,
  'control-character': 'enthält ein verstecktes Steuerzeichen. Tipp ihn neu.',
};

export function badList(failure: SignUpFailure): string {
  switch (failure.why) {
    case 'empty':
      return 'In dieser Liste stehen keine Namen. Gib einen Namen pro Zeile an, oder eine Tabelle mit einer Spalte „Name“.';
    case 'workbook':
      return 'Das ist eine Arbeitsmappe oder ein Office-Dokument, und die kann Knobel nicht lesen. Speichere die Liste als „CSV UTF-8“, oder kopiere die Namen und füge sie ein.';
    case 'not-text':
      return 'Das ist keine einfache Namensliste. Speichere sie als „CSV UTF-8“ oder als reinen Text, oder kopiere die Namen und füge sie ein.';
    case 'too-large':
      return `Diese Liste ist größer als ${failure.most} MB. Speichere nur die Namen und Teams, als CSV.`;
    case 'too-many':
      return `Diese Liste hat über ${failure.most.toLocaleString(TAG)} Namen. Teile sie, und importiere jeden Teil einzeln.`;
    case 'bad-name':
    case 'bad-team':
      return `Zeile ${failure.line}: Der ${failure.why === 'bad-name' ? 'Name' : 'Teamname'} „${failure.text}“ ${NAME_FAULTS[failure.fault]}`;
    default:
      return `Zeile ${failure.line}: „${failure.text}“ ${LINE_FAULTS[failure.why]}`;
  }
}
