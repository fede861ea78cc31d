import { range } from '../../../../engine/list';

const MOST_TICKS = 10;

/** An SVG step path: x is the round, y is minus the deckels. It has gaps where the player was away. */
export function steps(held: readonly (number | null)[]): string {
  return held
    .map((deckels, at) => {
      if (deckels === null) return '';
      const start = (held[at - 1] ?? null) === null ? `M${at} 0` : '';
      const end = (held[at + 1] ?? null) === null ? 'V0' : '';
      return `${start}V${-deckels}H${at + 1}${end}`;
    })
    .join('');
}

/** The rounds labelled on the axis: every one, or every 2nd, 5th, 10th, 20th and so on. */
export function ticks(rounds: number): number[] {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(rounds / MOST_TICKS)));
  const step = power * ([1, 2, 5].find((each) => rounds <= each * power * MOST_TICKS) ?? 10);
  return range(1, Math.floor(rounds / step)).map((count) => count * step);
}
