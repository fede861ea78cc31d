import type { Output } from '../../../../protocol/calls';
import type { Period } from '../../../../protocol/records';

export type PeriodChoice = 'current' | 'all-time' | { readonly season: string } | Period;

export interface ChosenPeriod extends Period {
  /** The season's name, if the period is a season. */
  readonly name: string | null;
}

const ALL_TIME: ChosenPeriod = { name: null, from: null, to: null };

/** Falls back to the current season if the chosen one was renamed or removed. */
export function chosenPeriod(choice: PeriodChoice, { seasons, current }: Output<'leagueSettings'>): ChosenPeriod {
  if (choice === 'all-time') return ALL_TIME;
  if (choice === 'current') return current ?? ALL_TIME;
  if ('season' in choice) return seasons.find(({ name }) => name === choice.season) ?? current ?? ALL_TIME;
  return { ...choice, name: null };
}

export function isBackwards({ from, to }: Period): boolean {
  return from !== null && to !== null && to < from;
}
