import type { Honour } from '../../engine/records/hall';
import type { Debt } from '../../engine/records/tonight';
import type { Words } from '../vocabulary';

interface DebtPhrases {
  readonly title: string;
  /** Follows a number, or heads a column of them. */
  readonly paid: string;
  readonly pay: string;
  readonly hasPaid: (name: string) => string;
  readonly takeBack: (name: string) => string;
}

const debts: Readonly<Record<Debt, DebtPhrases>> = {
  beer: {
    title: 'Rounds',
    paid: 'bought',
    pay: 'Bought',
    hasPaid: (name) => `${name} has bought a round`,
    takeBack: (name) => `Take back a round bought by ${name}`,
  },
  gin: {
    title: 'Gin',
    paid: 'served',
    pay: 'Served',
    hasPaid: (name) => `${name} has been served a gin`,
    takeBack: (name) => `Take back a gin served to ${name}`,
  },
};

const feats = (w: Words): Readonly<Record<Honour['feat'], string>> => ({
  score: 'Top of the league',
  aus: `Threw ${w.aus} most often`,
  safeRun: 'Longest run without a loss',
  hums: 'Most hums',
  losses: 'Most games lost',
  gin: 'Most gin',
  julies: `Threw ${w.julie} most often`,
  losingRun: 'Longest losing run',
});

export const tonight = (w: Words) => ({
  title: 'Tonight',
  about: 'All tables together. The night ends at 6 in the morning.',
  empty: 'Nobody has played yet tonight.',
  lost: 'Lost',
  outOf: (games: number) => `of ${games}`,
  record: (losses: number, games: number) =>
    games === 0 ? 'No game finished yet' : `Lost ${losses} of ${games} ${games === 1 ? 'game' : 'games'}`,
  debts,
  owed: 'owed',
  takeBack: 'Take back',
  takenBack: (name: string) => `${name} owes it again.`,
  settle: 'Settle a debt',
  whichDebt: 'Which debt has been paid?',
  noDebts: 'Nobody owes anything tonight.',
  more: (people: number) => `and ${people} more`,

  hall: 'Hall of fame and shame',
  fame: 'Fame',
  shame: 'Shame',
  allTime: 'All time',
  emptyHall: 'Finish a game, and the first names appear here.',
  feats: feats(w),
});
