import type { PastShare } from '../club/past';
import {
  COUNTS,
  SIGHTINGS,
  type Count,
  type CurrentName,
  type DiceCounts,
  type GameRecord,
  type Named,
} from './record';

/** What a season can be ranked by. The lowest leads. */
export const RANKINGS = ['score', 'share', 'losses'] as const;
export type Ranking = (typeof RANKINGS)[number];

export interface LeagueRow extends Named, DiceCounts {
  /** Shared by equal scores. Null below the minimum of games. */
  readonly place: number | null;
  readonly games: number;
  readonly losses: number;
  /** The losses that chance alone would give: for each game, one divided by the number of its players. */
  readonly expected: number;
  /** `losses` divided by `expected`. Below 1 is luckier than chance, and the lowest leads. */
  readonly score: number;
  /** `losses` divided by `games`. */
  readonly share: number;
  /** How many of `games` are from imported results. */
  readonly imported: number;
  readonly legs: number;
  readonly gin: number;
  /** The longest runs of games without a loss, and of losses. */
  readonly safeRun: number;
  readonly losingRun: number;
  /** The current run: positive for games without a loss, negative for losses. */
  readonly run: number;
}

type Tally = { -readonly [Field in keyof LeagueRow]: LeagueRow[Field] } & { lastGame: number };

/** Rounding stops floating-point error from separating equal scores. */
const DECIMALS = 1e9;

function blank({ id, name }: Named): Tally {
  // Written out, because an object built by spreading is several times slower to update.
  return {
    id,
    name,
    place: null,
    games: 0,
    losses: 0,
    expected: 0,
    score: 0,
    share: 0,
    imported: 0,
    legs: 0,
    aus: 0,
    julies: 0,
    hums: 0,
    gin: 0,
    unseen: [],
    safeRun: 0,
    losingRun: 0,
    run: 0,
    lastGame: 0,
  };
}

function countGame(tally: Tally, lost: boolean, players: number): void {
  tally.games++;
  tally.expected += 1 / players;
  if (lost) tally.losses++;
  tally.run = lost ? Math.min(tally.run, 0) - 1 : Math.max(tally.run, 0) + 1;
  tally.safeRun = Math.max(tally.safeRun, tally.run);
  tally.losingRun = Math.max(tally.losingRun, -tally.run);
}

function countPlayer(tally: Tally, player: DiceCounts & { legs: number }): void {
  tally.legs += player.legs;
  tally.aus += player.aus;
  tally.julies += player.julies;
  tally.hums += player.hums;
  for (const what of player.unseen) if (!tally.unseen.includes(what)) tally.unseen = [...tally.unseen, what];
}

function countPast(tally: Tally, { games, losses, expected, legs }: PastShare): void {
  tally.games += games;
  tally.imported += games;
  tally.losses += losses;
  tally.expected += expected;
  countPlayer(tally, { legs: legs ?? 0, aus: 0, julies: 0, hums: 0, unseen: legs === null ? COUNTS : SIGHTINGS });
}

function tallied(records: readonly GameRecord[], past: readonly PastShare[], know: CurrentName): Tally[] {
  const tallies = new Map<string, Tally>();
  const tallyOf = (then: Named): Tally | undefined => {
    const known = tallies.get(then.id);
    if (known) return known;
    const person = know(then);
    if (!person) return undefined;
    let tally = tallies.get(person.id);
    if (!tally) tallies.set(person.id, (tally = blank(person)));
    return tally;
  };
  const count = ({ game, loser, players, drinks }: GameRecord): void => {
    const lost = players.find(({ id }) => id === loser);
    if (!lost) return;
    const loserTally = tallyOf(lost);
    for (const player of players) {
      const tally = tallyOf(player);
      if (!tally) continue;
      // Two merged names may have sat at the same table. Count that game once.
      if (tally.lastGame !== game) countGame(tally, tally === loserTally, players.length);
      tally.lastGame = game;
      countPlayer(tally, player);
    }
    for (const drink of drinks) {
      const tally = drink.served ? undefined : tallyOf(drink);
      if (tally) tally.gin++;
    }
  };
  records.forEach(count);
  for (const share of past) {
    const tally = tallyOf(share);
    if (tally) countPast(tally, share);
  }
  return [...tallies.values()].filter(({ games }) => games > 0);
}

/** Counts only games with a loser; pass `records` oldest first. Players below `minGames` come last, unplaced. */
export function leagueOf(
  records: readonly GameRecord[],
  know: CurrentName,
  minGames: number,
  rankBy: Ranking = 'score',
  past: readonly PastShare[] = [],
): LeagueRow[] {
  const round = (value: number): number => Math.round(value * DECIMALS) / DECIMALS;
  const rows = tallied(records, past, know)
    .map(({ lastGame: _, ...row }) => ({
      ...row,
      expected: round(row.expected),
      score: round(row.losses / row.expected),
      share: round(row.losses / row.games),
    }))
    .sort((a, b) => a[rankBy] - b[rankBy] || b.games - a.games || (a.name < b.name ? -1 : 1));
  const placed = rows.filter(({ games }) => games >= minGames);
  return [
    ...placed.map((row) => ({ ...row, place: placed.findIndex((other) => other[rankBy] === row[rankBy]) + 1 })),
    ...rows.filter(({ games }) => games < minGames),
  ];
}

/** Null (unknown) if the count is 0 but some dice were never entered. */
export function knownCount(row: LeagueRow, what: Count): number | null {
  return row[what] === 0 && row.unseen.includes(what) ? null : row[what];
}
