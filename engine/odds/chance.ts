/** An exact probability: the fraction `times / outOf` in lowest terms. */
export interface Chance {
  readonly times: number;
  readonly outOf: number;
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}

export function chanceOf(times: number, outOf: number): Chance {
  const divisor = greatestCommonDivisor(times, outOf);
  return { times: times / divisor, outOf: outOf / divisor };
}

export function probability({ times, outOf }: Chance): number {
  return times / outOf;
}

export function fraction({ times, outOf }: Chance): string {
  return `${times}/${outOf}`;
}
