import { isWithin } from '../../engine/club/accounts';
import type { Night, Period, Season } from '../../protocol/records';

/** A night lasts until this hour, local time. */
const DAWN_HOUR = 6;

function localDate(date: Date): string {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function nightOf(time: number): Night {
  const date = new Date(time);
  if (date.getHours() < DAWN_HOUR) date.setDate(date.getDate() - 1);
  return localDate(date);
}

function dawn(night: Night, daysLater: number): number {
  const date = new Date(`${night}T12:00`);
  date.setDate(date.getDate() + daysLater);
  return date.setHours(DAWN_HOUR);
}

/** The start and the exclusive end of a period, in milliseconds. */
export function spanOf({ from, to }: Period): [number, number] {
  return [from === null ? -Infinity : dawn(from, 0), to === null ? Infinity : dawn(to, 1)];
}

/** The season that includes `night`. If several do, the one that began last. */
export function seasonOn(seasons: readonly Season[], night: Night): Season | null {
  const on = seasons.filter((season) => isWithin(night, season));
  return on.sort((a, b) => (b.from ?? '').localeCompare(a.from ?? ''))[0] ?? null;
}

export function today(): string {
  return localDate(new Date());
}
