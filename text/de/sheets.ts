import { capital, type Words } from '../vocabulary';
import { nominative } from './grammar';
import type { Phrases } from './types';

/** The pages of reference on the TV. */
export const sheets = (w: Words): Phrases['sheets'] => ({
  ladder: 'Die Würfe, der beste zuerst',
  rules: 'So wird hier gespielt',
  nextPage: 'Nächste Seite',
  page: (page, pages) => `${page} von ${pages}`,
  worthLeg: capital(nominative.a(w.leg)),
  worth: (least, most) => (least === most ? w.count(most) : `${most} bis ${least} ${w.deckels}`),
  invitation: {
    title: 'Lust auf ein Spiel?',
    throw: 'Drei Würfel, bis zu drei Würfe.',
    take: `Wer unten liegt, kassiert ${w.deckels}. Die will keiner.`,
    buy: `Wer verliert, zahlt ${w.beer}.`,
    ask: 'Sag an der Theke Bescheid und setz dich dazu.',
  },
  downTo: 'bis',
  numbers: 'Alle anderen',
  lostLast: 'hat das letzte Spiel verloren',
  lowest: 'Tiefer geht’s nicht',
});
