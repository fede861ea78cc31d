import type { TournamentStage } from '../../engine/tournament/progress';
import type { TournamentSummary } from '../../protocol/tournament';
import type { Words } from '../vocabulary';
import type { Phrases } from './types';

// "Durchgang", because the games already use "Runde" and "Umlauf".
const round = (number: number, final: boolean): string => (final ? 'Finaltisch' : `Durchgang ${number}`);

function stageName({ stage, round: number, final, timeCalled }: TournamentSummary): string {
  const current = round(number, final);
  const names: Readonly<Record<TournamentStage, string>> = {
    entries: 'Die Anmeldung läuft',
    drawn: 'Sucht euren Tisch',
    playing: timeCalled ? `${current}, die Zeit ist um` : current,
    'roll-off': `${current}, Auswürfeln`,
    between: `${current} ist vorbei`,
    decided: 'Gleich ist Siegerehrung',
    finished: 'Siegerehrung',
    closed: 'Beendet',
  };
  return names[stage];
}

export const event = (w: Words): Phrases['event'] => ({
  title: 'Turnier',
  round,
  stage: stageName,
  headline: (summary) => `${summary.title} · ${stageName(summary)}`,
  table: (number) => `Tisch ${number}`,
  game: ({ played, due, done }) => (done ? 'Fertig' : `Spiel ${played + 1} von ${due}`),
  nextGame: 'Nächstes Spiel starten',
  playedOut: 'Dieser Tisch hat seine Spiele gespielt',
  shows: {
    auto: 'Dem Turnier folgen',
    board: 'Tafel',
    seating: 'Wer sitzt wo',
    wall: 'Alle Tische',
    standings: 'Rangliste',
    podium: 'Treppchen',
  },
  nothing: {
    seating: 'Noch ist niemand zu einem Turnier gemeldet.',
    wall: 'Noch spielt kein Tisch.',
    standings: 'Die Rangliste beginnt mit dem ersten Durchgang eines Turniers.',
    podium: 'Die Sieger sind noch nicht bekanntgegeben.',
  },
  entered: (count) => (count === 1 ? '1 Meldung' : `${count} Meldungen`),
  measures: `Niederlagen · ${w.legs} · kassierte ${w.deckels}`,
  headings: { lost: 'Verl.', legs: w.legs, received: w.deckels },
  provisional: 'Vorläufig',
  provisionalAbout: 'Vorläufig, mit den laufenden Spielen',
  teams: 'Mannschaften, pro Kopf',
  through: 'Weiter',
  rollsOff: 'Würfelt aus',
  withdrawn: 'Abgemeldet',
  noShow: 'Nicht angetreten',
  missed: (games) => `${games} verpasst`,
  figure: (value) => String(value).replace('.', ','),
  fractions: 'Kommazahlen: Ein nicht ausgespieltes Spiel zählt nach Wahrscheinlichkeit.',
  champion: 'Turniersieg',
  booby: 'Trostpreis',
  bestTeam: 'Beste Mannschaft',
  watchAt: (address) => `Auf dem Handy mitverfolgen: ${address}`,
  sheets: { draw: 'Auslosung', results: 'Ergebnis', teams: 'Mannschaften', tables: 'Alle Tische' },
  columns: {
    round: 'Durchgang',
    table: 'Tisch',
    seat: 'Sitz',
    place: 'Platz',
    name: 'Spieler',
    team: 'Mannschaft',
    members: 'Spieler',
    reached: 'Letzter Durchgang',
    lost: 'Niederlagen',
    legs: w.legs,
    received: `Kassierte ${w.deckels}`,
    missed: 'Verpasste Spiele',
    note: 'Vermerk',
  },
});
