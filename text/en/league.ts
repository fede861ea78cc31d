import type { LeagueRow } from '../../engine/records/league';
import type { Period } from '../../protocol/records';
import { datesIn } from '../dates';
import { capital, type Words } from '../vocabulary';

const { date } = datesIn('en-GB');
const decimal = (value: number): string => value.toFixed(2);
const games = (count: number): string => (count === 1 ? '1 game' : `${count} games`);
const allTime = 'All time';

export const league = (w: Words) => ({
  title: 'League',
  columns: {
    place: 'Place',
    name: 'Player',
    games: 'Games',
    losses: 'Losses',
    expected: 'Expected',
    score: 'Score',
    share: '% lost',
    legs: capital(w.legs),
    aus: 'Aus',
    julies: 'Julies',
    hums: 'Hums',
    gin: 'Gin',
    safeRun: 'Longest safe run',
    losingRun: 'Longest losing run',
    run: 'Current run',
  },
  decimal,
  games,
  safe: (run: number) => `${run} safe`,
  lost: (run: number) => `${run} lost`,
  formula:
    'Score = losses ÷ expected losses. Each game adds 1 ÷ its number of players to the expected losses. ' +
    'A score of 1.00 is what chance alone would give, and the lowest score leads.',
  worked: (row: LeagueRow) =>
    `lost ${row.losses} of ${games(row.games)}, against ${decimal(row.expected)} expected by chance:`,
  rankBy: 'Ranked by',
  rankings: { score: 'Score', share: 'Share of games lost', losses: 'Games lost' },
  rankedBy: {
    share: 'This season’s places go by the share of games lost, the lowest first.',
    losses: 'This season’s places go by games lost, the fewest first.',
  },
  importedMark: '* Includes imported results.',
  player: {
    back: 'Back to the league',
    before: (date: string) => `Before ${date}`,
    attendance: (came: number, held: number) => `Came to ${came} of ${held} ${held === 1 ? 'night' : 'nights'}`,
    form: 'Form',
    formAbout: 'Games spared, compared with chance, added up night by night. Above the line is lucky.',
    trend: (spared: number) =>
      `${decimal(Math.abs(spared))} games ${spared < 0 ? 'more' : 'fewer'} lost than by chance`,
    nights: 'Nights',
    night: 'Night',
    rivals: 'Against the others',
    together: 'Games together',
    lostBy: (name: string) => `Lost by ${name}`,
    lostByOther: 'Lost by the other',
    noRivals: 'Imported results don’t say who played whom.',
  },
  legend: 'Where not everything was entered, 3+ means at least 3, and ? means unknown.',
  unplaced: (minGames: number) => `Not placed: fewer than ${games(minGames)}`,
  empty: 'No game has been finished in this period.',
  damaged: (count: number) =>
    `${count === 1 ? '1 stored game is' : `${count} stored games are`} damaged and may be missing here. ` +
    'A backup from before the damage would bring back what is lost.',
  figures: 'Figures',
  groups: { score: 'Score', dice: 'Dice', taken: `${capital(w.legs)} and gin`, runs: 'Runs' },
  showAll: (players: number) => `Show all ${players} players`,

  period: 'Period',
  allTime,
  otherDates: 'Other dates',
  from: 'First night',
  to: 'Last night',
  backwards: 'The last night is before the first. Change one of them.',
  span: ({ from, to }: Period): string => {
    if (from === null) return to === null ? allTime : `Up to ${date(to)}`;
    return to === null ? `Since ${date(from)}` : `${date(from)} to ${date(to)}`;
  },
  saveXlsx: 'Save for Excel',
  saveCsv: 'Save as CSV',
  print: 'Print',
  printed: (time: number) => `Printed on ${new Date(time).toLocaleDateString('en-GB', { dateStyle: 'long' })}`,

  seasons: 'Seasons',
  seasonsAbout: 'A season is only a date range, so changing it deletes no games. Either date may be left empty.',
  seasonName: 'Name',
  addSeason: 'Add a season',
  remove: 'Remove',
  removeSeason: (name: string) => `Remove ${name}`,
  sameName: (name: string) => `Two seasons are called “${name}”. Rename one of them.`,
  minGames: 'Games needed for a place',
  minGamesAbout: 'So that one lucky night doesn’t top the table.',
  save: 'Save',
  cancel: 'Cancel',
});
