import type { PastResult } from '../club/book';
import { playersByNight, sharesOf } from '../club/past';
import type { CurrentName, GameRecord, Named } from './record';

export interface PlayersNight {
  readonly night: string;
  readonly games: number;
  readonly losses: number;
  readonly expected: number;
  readonly imported: boolean;
}

/** The games that two people played together, and how many each of them lost. */
export interface Rivalry extends Named {
  readonly games: number;
  readonly own: number;
  readonly theirs: number;
}

export interface PlayerPage {
  /** Those that he came to, oldest first. */
  readonly nights: readonly PlayersNight[];
  /** How many nights anyone played on. */
  readonly held: number;
  /** Most games first. Imported results don't say who met whom. */
  readonly rivals: readonly Rivalry[];
}

/** `finished` is the games that had a loser. */
export function playerPage(
  id: string,
  finished: readonly GameRecord[],
  past: readonly PastResult[],
  know: CurrentName,
  nightOf: (time: number) => string,
): PlayerPage {
  const nights = new Map<string, PlayersNight>();
  const add = (more: PlayersNight): void => {
    const { games = 0, losses = 0, expected = 0, imported = false } = nights.get(more.night) ?? {};
    nights.set(more.night, {
      night: more.night,
      games: games + more.games,
      losses: losses + more.losses,
      expected: expected + more.expected,
      imported: imported || more.imported,
    });
  };
  const isHis = (then: Named): boolean => know(then)?.id === id;
  for (const { night } of playersByNight(past).flat().filter(isHis))
    add({ night, games: 0, losses: 0, expected: 0, imported: true });
  for (const share of sharesOf(past).filter(isHis)) add({ ...share, imported: true });

  const rivals = new Map<string, Rivalry>();
  for (const { players, loser, time } of finished.filter((record) => record.players.some(isHis))) {
    const people = players.map((then) => know(then));
    const lost = people[players.findIndex((each) => each.id === loser)]?.id;
    add({ night: nightOf(time), games: 1, losses: Number(lost === id), expected: 1 / players.length, imported: false });
    for (const rival of new Map(people.flatMap((each) => (each && each.id !== id ? [[each.id, each]] : []))).values()) {
      const { games = 0, own = 0, theirs = 0 } = rivals.get(rival.id) ?? {};
      rivals.set(rival.id, {
        ...rival,
        games: games + 1,
        own: own + Number(lost === id),
        theirs: theirs + Number(lost === rival.id),
      });
    }
  }
  return {
    nights: [...nights.values()].sort((a, b) => a.night.localeCompare(b.night)),
    held: new Set([...past.map(({ night }) => night), ...finished.map(({ time }) => nightOf(time))]).size,
    rivals: [...rivals.values()].sort((a, b) => b.games - a.games || a.name.localeCompare(b.name)),
  };
}
