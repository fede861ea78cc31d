/** The smallest font sizes readable from six metres, in percent of the screen's shorter side. */
export const LEAST = { text: 3, name: 5.5, count: 8 } as const;

/** In pixels, slightly above the limit so that rounding never goes below it. */
export function leastSize(kind: keyof typeof LEAST, unit: number): number {
  return LEAST[kind] * unit * 1.005;
}
