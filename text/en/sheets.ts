import type { Words } from '../vocabulary';

/** The pages of reference on the TV. */
export const sheets = (w: Words) => ({
  ladder: 'The hands, best first',
  rules: 'The rules in force',
  nextPage: 'Next page',
  page: (page: number, pages: number) => `${page} of ${pages}`,
  worthLeg: `A ${w.leg}`,
  worth: (least: number, most: number) => (least === most ? w.count(most) : `${most} to ${least} ${w.deckels}`),
  invitation: {
    title: 'Fancy a game?',
    throw: 'Three dice, and up to three throws.',
    take: `The lowest hand takes ${w.deckels}. You don’t want them.`,
    buy: `The loser buys ${w.beer}.`,
    ask: 'Give your name at the bar, and pull up a stool.',
  },
  downTo: 'down to',
  numbers: 'Any other hand',
  lostLast: 'lost the last game',
  lowest: 'The lowest of all',
});
