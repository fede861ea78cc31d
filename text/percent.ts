/** A probability as the number before a percent sign. It is never rounded to 0 or 100. */
export function percent(probability: number): string {
  // Without the error of floating point, which is far below the least chance that dice can have.
  const exact = Number((100 * probability).toFixed(10));
  if (exact > 0 && exact < 1) return '<1';
  if (exact > 99 && exact < 100) return '>99';
  return String(Math.round(exact));
}
