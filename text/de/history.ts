import { datesIn } from '../dates';
import type { Words } from '../vocabulary';
import { list } from './counts';
import { TAG } from './tag';
import type { Phrases } from './types';

export const history = (w: Words): Phrases['history'] => ({
  title: 'Archiv',
  dates: datesIn(TAG),
  player: 'Spieler',
  everyone: 'Alle',
  month: 'Monat',
  anyMonth: 'Alle Monate',
  night: 'Abend',
  everyNight: 'Alle Abende',
  empty: 'Hier stehen die Spiele, sobald sie beendet oder abgebrochen sind.',
  noneFound: 'Dazu passt kein Spiel. Wähle einen anderen Spieler oder Abend.',
  table: (table) => `Tisch ${table}`,
  lost: 'Verloren hat',
  abandoned: 'Abgebrochen',
  newer: 'Neuere',
  older: 'Ältere',
  page: (page) => `Seite ${page}`,
  piles: `${w.deckels}, ${w.round} für ${w.round}`,
  legMark: `${w.leg} oder ${w.final} verloren`,
  pile: (name, deckels, legs) =>
    `${name}: ${deckels.map((held) => held ?? 'nicht dabei').join(', ')}.` +
    (legs.length > 0 ? ` Alle ${w.deckels} in ${w.round} ${list(legs.map(String))}.` : ''),
  log: 'Der Verlauf',
  nothingEntered: 'In diesem Spiel wurde nichts eingetragen.',
  export: 'Exportieren',
  exportAbout: 'Eine Datei, die „knobel replay“ nachspielt.',
  file: (night, table, game) => `${night} Tisch ${table} Spiel ${game}`,
});
