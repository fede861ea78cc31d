import { taking } from './grammar';
import { datesIn } from '../dates';
import { capital, type Words } from '../vocabulary';
import { list } from './counts';

export const history = (w: Words) => ({
  title: 'History',
  dates: datesIn('en-GB'),
  player: 'Player',
  everyone: 'Everyone',
  month: 'Month',
  anyMonth: 'Any month',
  night: 'Night',
  everyNight: 'Every night',
  empty: 'Games appear here once they are finished or abandoned.',
  noneFound: 'No games match. Pick another player or night.',
  table: (table: number) => `Table ${table}`,
  lost: 'Lost by',
  abandoned: 'Abandoned',
  newer: 'Newer',
  older: 'Older',
  page: (page: number) => `Page ${page}`,
  piles: `${capital(w.deckels)} after each ${w.round}`,
  legMark: `${taking(w.leg).took} the ${w.leg} or the ${w.final}`,
  pile: (name: string, deckels: readonly (number | null)[], legs: readonly number[]) =>
    `${name}: ${deckels.map((held) => held ?? 'away').join(', ')}.` +
    (legs.length > 0 ? ` Took all the ${w.deckels} in ${w.round} ${list(legs.map(String))}.` : ''),
  log: `${capital(w.round)} by ${w.round}`,
  nothingEntered: 'Nothing was entered in this game.',
  export: 'Export',
  exportAbout: 'Saves the game as a file for “knobel replay”.',
  file: (night: string, table: number, game: number) => `${night} table ${table} game ${game}`,
});
