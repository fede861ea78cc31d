import type { Show } from '../../protocol/shows';
import type { TournamentSummary } from '../../protocol/tournament';
import type { Venue } from '../../protocol/venue';

function following({ stage, awaitsPrizes, heats }: TournamentSummary): Show {
  if (stage === 'entries' || stage === 'drawn') return 'seating';
  if (stage === 'finished') return 'podium';
  if (stage !== 'playing' && !awaitsPrizes) return 'standings';
  return heats.length === 1 ? 'board' : 'wall';
}

export function showFor({ preferences: { show }, event }: Pick<Venue, 'preferences' | 'event'>): Show {
  if (show !== 'auto') return show;
  return event ? following(event) : 'board';
}
