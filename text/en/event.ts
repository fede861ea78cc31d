import type { TournamentStage } from '../../engine/tournament/progress';
import type { HeatSummary, TournamentSummary } from '../../protocol/tournament';
import { capital, type Words } from '../vocabulary';

const round = (number: number, final: boolean): string => (final ? 'The final' : `Round ${number}`);

function stageName({ stage, round: number, final, timeCalled }: TournamentSummary): string {
  const current = round(number, final);
  const names: Readonly<Record<TournamentStage, string>> = {
    entries: 'Entries are open',
    drawn: 'Find your table',
    playing: timeCalled ? `${current}, time called` : current,
    'roll-off': `${current}, roll-off`,
    between: `${current} is over`,
    decided: 'The prizes are next',
    finished: 'The winners',
    closed: 'Closed',
  };
  return names[stage];
}

/** A tournament, as its players read of it: on the TV, on their phones and on paper. */
export const event = (w: Words) => ({
  title: 'Event',
  round,
  stage: stageName,
  headline: (summary: TournamentSummary) => `${summary.title} · ${stageName(summary)}`,
  table: (number: number) => `Table ${number}`,
  game: ({ played, due, done }: HeatSummary) => (done ? 'Finished' : `Game ${played + 1} of ${due}`),
  nextGame: 'Start the next game',
  playedOut: 'This table has played its games',
  shows: {
    auto: 'Follow the event',
    board: 'Board',
    seating: 'Who sits where',
    wall: 'All tables',
    standings: 'Standings',
    podium: 'Podium',
  },
  nothing: {
    seating: 'Nobody has entered a tournament yet.',
    wall: 'No table is playing yet.',
    standings: 'The standings begin with a tournament’s first round.',
    podium: 'The winners have not been announced yet.',
  },
  entered: (count: number) => (count === 1 ? '1 entrant' : `${count} entrants`),
  measures: `Games lost · ${w.legs} · ${w.deckels} received`,
  headings: { lost: 'Lost', legs: capital(w.legs), received: capital(w.deckels) },
  provisional: 'Provisional',
  provisionalAbout: 'Provisional, with the games that are being played',
  teams: 'Teams, per head',
  through: 'Through',
  rollsOff: 'Roll-off',
  withdrawn: 'Withdrawn',
  noShow: 'Did not play',
  missed: (games: number) => `Missed ${games}`,
  /** Can be a fraction, because unplayed games are charged by probability. */
  figure: (value: number) => String(value),
  fractions: 'Fractions: an unfinished game counts by each player’s chance of losing it.',
  champion: 'Champion',
  booby: 'Booby prize',
  bestTeam: 'Best team',
  watchAt: (address: string) => `Follow it on your phone: ${address}`,
  sheets: { draw: 'Draw', results: 'Results', teams: 'Teams', tables: 'Each table' },
  columns: {
    round: 'Round',
    table: 'Table',
    seat: 'Seat',
    place: 'Place',
    name: 'Player',
    team: 'Team',
    members: 'Players',
    reached: 'Last round',
    lost: 'Games lost',
    legs: capital(w.legs),
    received: `${capital(w.deckels)} received`,
    missed: 'Games missed',
    note: 'Note',
  },
});
