import { z } from 'zod';
import { firstRepeat } from '../engine/list';
import { foldName } from '../engine/names';
import type { Hall } from '../engine/records/hall';
import { RANKINGS, type LeagueRow, type Ranking } from '../engine/records/league';
import type { PlayerPage } from '../engine/records/player';
import type { GameRecord, Named } from '../engine/records/record';
import type { Story } from '../engine/records/story';
import { DEBTS, type TonightRow } from '../engine/records/tonight';
import { AT_THE_PC, call, EVERYONE, noInput, noOutput, OPERATOR_ONLY, returns } from './call';
import { changesTo, flag, language, name, oneOf, table, whole } from './fields';
import { EXPORT_FORMATS } from './sheet';

const MAX_SEASONS = 100;

export const night = z.iso.date({ error: 'must be a date such as 2026-03-06' });

const inOrder = ({ from, to }: Period): boolean => from === null || to === null || from <= to;
const backwards = { path: ['to'], error: 'must not be before the first night' };

/** From one night to another, both included. Null leaves that end open. */
export interface Period {
  readonly from: string | null;
  readonly to: string | null;
  /** For a league table. The score, if left out. */
  readonly rankBy?: Ranking;
}

export const ALL_TIME: Period = { from: null, to: null };

const rankBy = oneOf(RANKINGS).optional();
const ends = { from: night.nullable().default(null), to: night.nullable().default(null) };

export const period = z.object({ ...ends, rankBy }).refine(inOrder, backwards);

const season = z.object({ name, ...ends, rankBy }).refine(inOrder, backwards);
export type Season = z.infer<typeof season>;

export const league = z.object({
  minGames: whole(1, 1000).default(5),
  seasons: z
    .array(season)
    .max(MAX_SEASONS, { error: `must list at most ${MAX_SEASONS} seasons` })
    .refine((seasons) => !firstRepeat(seasons, (each) => foldName(each.name)), 'must each have a name of their own')
    .readonly()
    .default([]),
});
export type LeagueSettings = z.infer<typeof league>;

export const debt = oneOf(DEBTS);

/** A night is named by its evening's date, such as 2026-03-06, and lasts until 6:00. */
export type Night = string;

export interface Tonight {
  readonly night: Night;
  readonly rows: readonly TonightRow[];
}

export interface League {
  readonly rows: readonly LeagueRow[];
  /** How many finished games the table covers. */
  readonly games: number;
  readonly minGames: number;
  readonly rankBy: Ranking;
  /** Stored games, of any date, that are damaged and may be missing from it. */
  readonly damaged: number;
}

/** A finished or abandoned game, with its players under today's names. */
export interface PastGame extends Pick<GameRecord, 'table' | 'game' | 'time' | 'rules' | 'house' | 'rounds'> {
  readonly night: Night;
  readonly players: readonly Named[];
  /** Null for an abandoned game. */
  readonly loser: Named | null;
}

export interface PastGames {
  /** Newest first, 50 to a page. */
  readonly games: readonly PastGame[];
  /** How many there are on all pages. */
  readonly found: number;
  readonly older: boolean;
  /** Every night that the player has a game in, or anyone if none was named, newest first. */
  readonly nights: readonly { readonly night: Night; readonly games: number }[];
  /** Everyone who has a game, by name. */
  readonly players: readonly Named[];
  readonly damaged: number;
}

const gamesFilter = z.object({ night: night.nullable(), player: z.string().nullable(), page: z.int().min(0) });

export const RECORDS_CALLS = {
  tonight: call(noInput, returns<Tonight>(), EVERYONE, 'records'),
  /** Pays one round or shot owed tonight. With `back`, reverses a payment counted in `settled`. */
  settle: call(z.object({ id: z.string(), debt, back: flag.default(false) }), noOutput, AT_THE_PC),
  /** For the current season, or for all time if there is none. */
  hall: call(noInput, returns<Hall & { season: string | null }>(), EVERYONE, 'records'),
  league: call(period, returns<League>(), AT_THE_PC, 'records'),
  exportLeague: call(
    period.safeExtend({ language, format: oneOf(EXPORT_FORMATS) }),
    returns<{ file: string }>(),
    OPERATOR_ONLY,
  ),
  leagueSettings: call(noInput, returns<LeagueSettings & { current: Season | null }>(), AT_THE_PC, 'records'),
  setLeague: call(changesTo(league), noOutput, OPERATOR_ONLY),
  player: call(period.safeExtend({ id: z.string() }), returns<PlayerPage>(), AT_THE_PC, 'records'),
  games: call(gamesFilter, returns<PastGames>(), AT_THE_PC, 'records'),
  story: call(z.object({ table, game: z.int().min(1) }), returns<Story>(), AT_THE_PC, 'records'),
};
