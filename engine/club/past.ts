import type { PastResult } from './book';

/** A past result as the league counts it. */
export interface PastShare extends PastResult {
  readonly games: number;
  readonly losses: number;
  /** The night's losses, shared out by games played. */
  readonly expected: number;
}

/** Who played, by night. Someone with no games, or with no figures where others have games, was only charged or paid. */
export function playersByNight(results: readonly PastResult[]): PastResult[][] {
  const nights = new Map<string, PastResult[]>();
  for (const result of results) nights.set(result.night, [...(nights.get(result.night) ?? []), result]);
  return Array.from(nights.values(), (night) => {
    const hasGames = night.some(({ games }) => games !== null);
    return night.filter(({ games, losses }) => games !== 0 && !(hasGames && games === null && losses === null));
  });
}

/** A night with no losses is no result. Where games were not noted, he is taken to have played all: one for each loss. */
export function sharesOf(results: readonly PastResult[]): PastShare[] {
  return playersByNight(results).flatMap((night) => {
    const lost = night.reduce((sum, { losses }) => sum + (losses ?? 0), 0);
    const played = night.map((result) => ({ ...result, games: result.games ?? lost, losses: result.losses ?? 0 }));
    const seats = played.reduce((sum, { games }) => sum + games, 0);
    return lost > 0 ? played.map((result) => ({ ...result, expected: (lost * result.games) / seats })) : [];
  });
}
