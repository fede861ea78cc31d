export const EVENT_SHEETS = ['draw', 'results', 'teams', 'tables'] as const;
export type EventSheet = (typeof EVENT_SHEETS)[number];

/** What a TV can show. Each is also a page of its own, under this name. */
export const SHOWS = ['board', 'seating', 'wall', 'standings', 'podium'] as const;
export type Show = (typeof SHOWS)[number];

export const OVERLAY_FORMS = ['lower-third', 'corner', 'standings'] as const;
export type OverlayForm = (typeof OVERLAY_FORMS)[number];

/** What a countdown can lead to, and the prizes that can have a sponsor. */
export const COUNTDOWNS = ['start', 'break', 'time'] as const;
export const PRIZES = ['first', 'second', 'third', 'team', 'booby'] as const;

/** The screens that a window can be. */
export const SCREENS = ['console', 'board', 'score'] as const;
export type ScreenName = (typeof SCREENS)[number];

export function isShow(name: string): name is Show {
  return SHOWS.some((show) => show === name);
}
