import type { Output } from '../../../../protocol/calls';
import type { Period } from '../../../../protocol/records';

export type PeriodChoice = 'current' | 'all-time' | { readonly season: string } | Period;

export interface ChosenPeriod extends Period {
  /** The season's, if it is one. */
  readonly name: string | null;
}

const ALL_TIME: ChosenPeriod = { name: null, from: null, to: null };

/** A season that has since been renamed or removed gives way to the current one. */
export function chosenPeriod(choice: PeriodChoice, { seasons, current }: Output<'leagueSettings'>): ChosenPeriod {
  if (choice === 'all-time') return ALL_TIME;
  if (choice === 'current') return current ?? ALL_TIME;
  if ('season' in choice) return seasons.find(({ name }) => name === choice.season) ?? current ?? ALL_TIME;
  return { ...choice, name: null };
}

export function isBackwards({ from, to }: Period): boolean {
  return from !== null && to !== null && to < from;
}
