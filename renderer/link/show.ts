import type { TournamentSummary } from '../../electron/host/tournament/messages';
import type { Preferences, Venue } from '../../protocol/messages';

/** What a TV can show. Each is also a page of its own, under this name. */
export type Show = Exclude<Preferences['show'], 'auto'>;

export const SHOWS: readonly Show[] = ['board', 'seating', 'wall', 'standings', 'podium'];

export function isShow(name: string): name is Show {
  return SHOWS.some((show) => show === name);
}

function following({ stage, heats }: TournamentSummary): Show {
  if (stage === 'entries' || stage === 'drawn') return 'seating';
  if (stage === 'finished') return 'podium';
  // The standings would give the winners away.
  if (stage !== 'playing' && stage !== 'decided') return 'standings';
  return heats.length === 1 ? 'board' : 'wall';
}

export function showFor({ preferences: { show }, event }: Pick<Venue, 'preferences' | 'event'>): Show {
  if (show !== 'auto') return show;
  return event ? following(event) : 'board';
}
