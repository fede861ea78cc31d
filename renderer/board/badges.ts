import { costsDrink } from '../../engine/forfeits';
import type { Depth, Seat } from '../../engine/types';
import type { GameView, PlayerView } from '../../engine/view';

/** Each drawing's width, in ems of its height, with the gap before it. */
const WIDTHS = { mouse: 1.1, warning: 0.74, gin: 0.74, leg: 1.6, beer: 1.02 } as const;
const DIGIT_WIDTH = 0.5;

export interface Badge {
  readonly kind: keyof typeof WIDTHS;
  readonly count: number;
}

/** What is drawn beside a name. Scored by legs, the legs have a column of their own. */
export function badgesOf(view: GameView, seat: Seat, { owes, legs }: PlayerView, depth: Depth): Badge[] {
  const gins = owes.filter((reason) => costsDrink(view.customs, reason)).length;
  const badges: Badge[] = [
    { kind: 'mouse', count: Number(seat === view.dangerMouse) },
    { kind: 'warning', count: owes.length - gins },
    { kind: 'gin', count: gins },
    ...Array<Badge>(depth === 'legs' ? 0 : legs).fill({ kind: 'leg', count: 1 }),
    { kind: 'beer', count: Number(seat === view.loser && !view.practice) },
  ];
  return badges.filter(({ count }) => count > 0);
}

/** In pixels, for drawings `size` high. Their figures are never smaller than `least`. */
export function badgesWidth(badges: readonly Badge[], size: number, least: number): number {
  const figure = (count: number): number =>
    count > 1 ? String(count).length * DIGIT_WIDTH * Math.max(size / 2, least) : 0;
  return badges.reduce((width, { kind, count }) => width + WIDTHS[kind] * size + figure(count), 0);
}
