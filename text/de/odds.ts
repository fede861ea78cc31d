import { probability } from '../../engine/odds/chance';
import { percent } from '../percent';
import type { Words } from '../vocabulary';
import type { Phrases } from './types';

/** The odds: the phrases for the board, and the headings of `knobel odds`. */
export const odds = (w: Words): Phrases['odds'] => ({
  safe: (chance) => `Sicher ${percent(probability(chance))}\u00a0%`,
  safeForSure: (chance) => `Ganz sicher ${percent(probability(chance))}\u00a0%`,
  safeForNow: (chance) => `Vorerst sicher ${percent(probability(chance))}\u00a0%`,
  beatsBest: (chance) => `An die Spitze ${percent(probability(chance))}\u00a0%`,

  handsTitle: `${w.title}-Regeln: jedes Ergebnis in einem Wurf, und mindestens dieses Ergebnis, wenn man im Nachlegen darauf spielt`,
  columns: { dice: 'Würfel', hand: 'Ergebnis', single: 'Ein Wurf' },
  limit: (throws) => `Limit ${throws}`,
  ausTitle: `Jagd auf ${w.aus}`,
  chasing: {
    neverTurning: 'Ohne Sechsen zu drehen',
    withoutBonus: 'Mit Drehen, ohne Extrawurf',
    bestPlay: `Bestes Spiel nach ${w.title}-Regeln`,
  },
});
