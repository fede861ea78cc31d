import { datesIn } from '../dates';
import type { Words } from '../vocabulary';
import { TAG } from './tag';
import type { Phrases } from './types';

const { date } = datesIn(TAG);
const decimal = (value: number): string => value.toFixed(2).replace('.', ',');
const games = (count: number): string => (count === 1 ? '1 Spiel' : `${count} Spiele`);
const allTime = 'Gesamter Zeitraum';

export const league = (w: Words): Phrases['league'] => ({
  title: 'Liga',
  columns: {
    place: 'Platz',
    name: 'Spieler',
    games: 'Spiele',
    losses: 'Verloren',
    expected: 'Erwartet',
    score: 'Quote',
    share: '% verloren',
    legs: w.legs,
    aus: 'Aus',
    julies: 'Julies',
    hums: 'Gesummt',
    gin: 'Gin',
    safeRun: 'Längste Glücksserie',
    losingRun: 'Längste Pechserie',
    run: 'Aktuelle Serie',
  },
  decimal,
  games,
  safe: (run) => `${run} verschont`,
  lost: (run) => `${run} verloren`,
  formula:
    'Quote = Niederlagen ÷ erwartete Niederlagen. Jedes Spiel erhöht die erwarteten um 1 ÷ Zahl seiner Spieler. ' +
    'Der reine Zufall ergäbe 1,00, und die niedrigste Quote führt.',
  worked: (row) =>
    `hat ${row.losses} von ${row.games} ${row.games === 1 ? 'Spiel' : 'Spielen'} verloren, ` +
    `zu erwarten waren ${decimal(row.expected)}:`,
  rankBy: 'Wertung',
  rankings: { score: 'Quote', share: 'Anteil verlorener Spiele', losses: 'Verlorene Spiele' },
  rankedBy: {
    share: 'In dieser Saison führt, wer den kleinsten Anteil seiner Spiele verloren hat.',
    losses: 'In dieser Saison führt, wer die wenigsten Spiele verloren hat.',
  },
  importedMark: '* Mit importierten Ergebnissen.',
  player: {
    back: 'Zurück zur Liga',
    before: (date: string) => `Vor dem ${date}`,
    attendance: (came, held) => `An ${came} von ${held} ${held === 1 ? 'Abend' : 'Abenden'} dabei`,
    form: 'Form',
    formAbout: 'Gesparte Niederlagen gegenüber dem Zufall, Abend für Abend addiert. Über der Linie ist Glück.',
    trend: (spared) =>
      `${decimal(Math.abs(spared))} Spiele ${spared < 0 ? 'mehr' : 'weniger'} verloren als zu erwarten`,
    nights: 'Abende',
    night: 'Abend',
    rivals: 'Gegen die anderen',
    together: 'Gemeinsame Spiele',
    lostBy: (name) => `${name} verlor`,
    lostByOther: 'Der andere verlor',
    noRivals: 'Importierte Ergebnisse sagen nicht, wer gegen wen gespielt hat.',
  },
  legend: 'Wo nicht jeder Wurf eingetragen wurde, heißt 3+ mindestens 3, und ? heißt unbekannt.',
  unplaced: (minGames) => `Ohne Platz: weniger als ${games(minGames)}`,
  empty: 'In diesem Zeitraum wurde kein Spiel zu Ende gespielt.',
  damaged: (count) =>
    (count === 1
      ? '1 gespeichertes Spiel ist beschädigt und fehlt'
      : `${count} gespeicherte Spiele sind beschädigt und fehlen`) +
    ' hier vielleicht. Eine Sicherung von vor dem Schaden bringt das Verlorene zurück.',
  figures: 'Zahlen',
  groups: { score: 'Quote', dice: 'Würfel', taken: `${w.legs} und Gin`, runs: 'Serien' },
  showAll: (players) => `Alle ${players} Spieler zeigen`,

  period: 'Zeitraum',
  allTime,
  otherDates: 'Anderer Zeitraum',
  from: 'Erster Abend',
  to: 'Letzter Abend',
  backwards: 'Der letzte Abend liegt vor dem ersten. Ändere einen der beiden.',
  span: ({ from, to }) => {
    if (from === null) return to === null ? allTime : `Bis ${date(to)}`;
    return to === null ? `Seit ${date(from)}` : `${date(from)} bis ${date(to)}`;
  },
  saveXlsx: 'Für Excel speichern',
  saveCsv: 'Als CSV speichern',
  print: 'Drucken',
  printed: (time) => `Stand: ${new Date(time).toLocaleDateString(TAG, { dateStyle: 'long' })}`,

  seasons: 'Saisons',
  seasonsAbout:
    'Eine Saison ist nur ein Name für einen Zeitraum: Beim Ändern geht kein Spiel verloren. Ein Datum darf offen bleiben.',
  seasonName: 'Name',
  addSeason: 'Saison hinzufügen',
  remove: 'Entfernen',
  removeSeason: (name) => `${name} entfernen`,
  sameName: (name) => `Zwei Saisons heißen „${name}“. Benenne eine davon um.`,
  minGames: 'Mindestzahl an Spielen für einen Platz',
  minGamesAbout: 'Damit nicht ein einziger Glücksabend die Tabelle anführt.',
  save: 'Speichern',
  cancel: 'Abbrechen',
});
