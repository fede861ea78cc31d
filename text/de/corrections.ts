import type { Words } from '../vocabulary';
import { legCount } from './counts';
import { accusative } from './grammar';
import type { Phrases } from './types';

const entryCount = (count: number): string => (count === 1 ? '1 Eintrag' : `${count} Einträge`);

/** The log, corrections, and setting the table by hand. */
export function corrections(w: Words): Phrases['corrections'] {
  const round = (number: number): string => (number === 0 ? 'Auswürfeln' : `${w.round} ${number}`);
  return {
    round,
    later: {
      'same-players': 'Jeder Wurf bleibt bei seinem Spieler',
      'in-order': 'Spätere Würfe der Reihe nach neu verteilen',
    },
    stillDrops: (way, count) => `${way} (verwirft ${count})`,
    open: 'Verlauf und Korrekturen',
    log: 'Das Spiel bisher',
    empty: 'Noch ist nichts eingetragen.',
    pick: 'Eintrag korrigieren',
    tapToCorrect: 'Zum Korrigieren antippen.',
    inProgress: 'Noch offen',
    marks: { corrected: 'korrigiert', implied: 'durch Korrektur ergänzt' },
    askReopen: (night) => `Das Spiel vom ${night} wieder öffnen?`,
    reopenEffect: 'Es ist nicht von heute Abend. Eine Änderung kann die Liga verändern.',
    reopen: 'Ja, wieder öffnen',
    older: 'Ältere zeigen',
    whichEntry: (number) => `${round(number)}: Welcher Eintrag ist falsch?`,
    replace: (entry) => `Statt „${entry}“`,
    onlyStrike: 'Zum Ändern streich den Eintrag und trag ihn neu ein.',
    strike: 'Streichen',
    becomes: (old, now) => `Aus „${old}“ wird „${now}“`,
    struck: (old) => `„${old}“ streichen`,
    misfit: (number, entry) => `${round(number)}: „${entry}“ passt nicht mehr`,
    misfits: (count) =>
      `Insgesamt ${count === 1 ? 'würde' : 'würden'} ${entryCount(count)} nicht passen. Noch ist nichts geändert.`,
    drop: (count) => `${entryCount(count)} verwerfen`,
    dropped: (count, first) => `Verworfen: ${entryCount(count)}, ab „${first}“`,
    pileChange: (name, from, to) => `${name}: ${from} → ${w.count(to)}`,
    legChange: (name, from, to) => `${name}: ${from} → ${legCount(w, to)}`,
    nowToPlay: (name) => `Dann ist ${name} dran`,
    nowOver: (name) => (name ? `Dann verliert ${name} das Spiel` : 'Dann ist das Spiel vorbei'),
    nowRunning: 'Dann geht das Spiel weiter',
    noChange: `${w.deckels} und ${w.legs} bleiben, wie sie sind`,
    apply: 'Korrigieren',

    adjust: 'Spielstand von Hand ändern',
    bankHolds: (bank, total) =>
      bank < 0 ? `${w.count(-bank)} zu viel: Das Spiel hat nur ${total}.` : `Die Bank behält ${bank} von ${total}.`,
    holding: (name, deckels, taken, starts) =>
      `${name}: ${[w.count(deckels), ...(taken > 0 ? [legCount(w, taken)] : []), ...(starts ? ['legt vor'] : [])].join(', ')}`,
    typePile: 'Anzahl tippen, dann Enter.',
    done: 'Fertig',
    giveLeg: `Hat ${accusative.a(w.leg)}`,
    takeLeg: `Hat ${accusative.no(w.leg)}`,
    starts: 'Legt vor',
    set: 'Spielstand speichern',
  };
}
