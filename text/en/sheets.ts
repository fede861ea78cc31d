import type { Words } from '../vocabulary';

/** The pages of reference on the TV. */
export const sheets = (w: Words) => ({
  open: 'Hands and rules',
  ladder: 'The hands, best first',
  rules: 'The rules in force',
  nextPage: 'Next page',
  page: (page: number, pages: number) => `${page} of ${pages}`,
  worthLeg: `A ${w.leg}`,
  worth: (least: number, most: number) => (least === most ? w.count(most) : `${most} to ${least} ${w.deckels}`),
  downTo: 'down to',
  max: w.maxes,
  numbers: 'Any other, by number',
  lowest: 'The lowest of all',
});
