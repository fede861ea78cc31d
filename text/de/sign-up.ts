import { MAX_NAME_LENGTH } from '../../engine/names';
import type { Words } from '../vocabulary';
import type { Phrases } from './types';

export const signUp = (_w: Words): Phrases['signUp'] => ({
  title: 'Liste importieren',
  about:
    'Füge einen Namen pro Zeile ein, oder Zeilen aus einer Tabelle. Oder öffne eine Excel-, CSV- oder Textdatei. Erst kommt eine Vorschau.',
  example: '1. Anna\n2. Ben\n3. Cleo',
  fields: { name: 'Name', 'first-name': 'Vorname', surname: 'Nachname', team: 'Team' },
  add: (added) => (added > 0 ? `${added} Namen aufnehmen` : 'Liste übernehmen'),
  done: (added, known) =>
    `${added} ${added === 1 ? 'Name' : 'Namen'} aufgenommen${known > 0 ? `, ${known} schon bekannt` : ''}.`,
  kinds: {
    title: 'Titel oder Bemerkung',
    heading: 'Überschriften',
    total: 'Summe',
    nameless: 'Zeile ohne Namen',
    'made-up': 'Platzhalter',
    unticked: 'abgewählt',
    'extra-cells': 'hat mehr Zellen als Überschriften, etwa durch ein Komma im Namen',
    garbled: 'ein Buchstabe ging verloren; versuch eine andere Kodierung',
    new: 'neu',
  },
  faults: {
    empty: 'ist leer',
    'too-long': `ist länger als ${MAX_NAME_LENGTH} Zeichen`,
    'control-character': 'enthält einen Umbruch oder ein verstecktes Zeichen; vielleicht hilft eine andere Kodierung',
  },
  bad: { 'bad-name': 'der Name', 'bad-team': 'der Teamname' },
  declined: (said) => `kommt nicht („${said}“)`,
  namesake: (line) =>
    `auch in Zeile ${line}, mit anderen Angaben. Sind es zwei Personen, ändere einen Namen; sonst zählen sie als eine`,
  like: (name, line) => `neu, aber ähnlich wie ${line === null ? `Stammgast ${name}` : `${name} in Zeile ${line}`}`,
  repeat: (line) => `auch in Zeile ${line}, zählt einmal`,
  known: (name) => (name === null ? 'schon bekannt' : `bekannt als ${name}`),
  stays: (team) => `bleibt bei ${team}`,
  retired: 'im Ruhestand',
  nobody: 'Es gibt noch keine Stammgäste. So kommen welche dazu: knobel players import DATEI',
});
