/** The least font sizes that read from six metres, in hundredths of the screen's shorter side. */
export const LEAST = { text: 3, name: 5.5, count: 8 } as const;

/** In pixels, and a hair over the limit, so that rounding never lands below it. */
export function leastSize(kind: keyof typeof LEAST, unit: number): number {
  return LEAST[kind] * unit * 1.005;
}
