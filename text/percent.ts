import { probability, type Chance } from '../engine/odds/chance';

/** The number before a percent sign. It is never rounded to 0 or 100. */
export function percent(chance: Chance): string {
  const exact = 100 * probability(chance);
  if (exact > 0 && exact < 1) return '<1';
  if (exact > 99 && exact < 100) return '>99';
  return String(Math.round(exact));
}
