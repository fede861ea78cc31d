import { probability, type Chance } from '../../engine/odds/chance';
import type { Words } from '../vocabulary';

/** Only the impossible is 0%, and only the certain 100%. */
function percent(chance: Chance): string {
  const exact = 100 * probability(chance);
  if (exact > 0 && exact < 1) return '<1%';
  if (exact > 99 && exact < 100) return '>99%';
  return `${Math.round(exact)}%`;
}

/** The odds: two phrases for the board, and the headings of `knobel odds`. */
export const odds = (w: Words) => ({
  offBottom: (chance: Chance) => `Off the bottom ${percent(chance)}`,
  beatsBest: (chance: Chance) => `Beats the best ${percent(chance)}`,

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
