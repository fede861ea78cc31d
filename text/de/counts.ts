import type { Words } from '../vocabulary';
import { TAG } from './tag';

export function throwCount(throws: number): string {
  return throws === 1 ? '1 Wurf' : `${throws} Würfe`;
}

/** "im Zweiten", as the table says of a hand that took two throws. */
export function inThrows(throws: number): string {
  return `im ${['Ersten', 'Zweiten', 'Dritten'][throws - 1] ?? `${throws}. Wurf`}`;
}

export function legCount(w: Words, legs: number): string {
  return `${legs} ${legs === 1 ? w.leg : w.legs}`;
}

export function list(items: readonly string[]): string {
  return new Intl.ListFormat(TAG).format(items);
}
