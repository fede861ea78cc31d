import { probability, type Chance } from '../../engine/odds/chance';
import { percent } from '../percent';
import type { Words } from '../vocabulary';

/** The odds: the phrases for the board, and the headings of `knobel odds`. */
export const odds = (w: Words) => ({
  safe: (chance: Chance) => `Safe ${percent(probability(chance))}%`,
  safeForSure: (chance: Chance) => `Safe for sure ${percent(probability(chance))}%`,
  safeForNow: (chance: Chance) => `Safe for now ${percent(probability(chance))}%`,
  beatsBest: (chance: Chance) => `Beats the best ${percent(probability(chance))}%`,

  handsTitle: `${w.title} rules: each hand in one throw, and that hand or better for a follower who plays for it`,
  columns: { dice: 'Dice', hand: 'Hand', single: 'One throw' },
  limit: (throws: number) => `Limit ${throws}`,
  ausTitle: `Chasing ${w.aus}`,
  chasing: {
    neverTurning: 'Never turning sixes',
    withoutBonus: 'Turning, with no bonus throw',
    bestPlay: `Best play under ${w.title} rules`,
  },
});
