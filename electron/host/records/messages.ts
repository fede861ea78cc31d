import type { Hall } from '../../../engine/records/hall';
import type { LeagueRow } from '../../../engine/records/league';
import type { GameRecord, Named } from '../../../engine/records/record';
import type { Story } from '../../../engine/records/story';
import type { Debt, TonightRow } from '../../../engine/records/tonight';
import type { LanguageName } from '../../../text/locale';
import type { Nothing, Venue } from '../../../protocol/messages';
import type { LeagueSettings, Period, Season } from '../../../protocol/records';

export type { LeagueSettings, Period, Season };

/** A night goes by the date of its evening, as in 2026-03-06, and lasts until 6:00. */
export type Night = string;

export interface Tonight {
  readonly night: Night;
  readonly rows: readonly TonightRow[];
}

export interface League {
  readonly rows: readonly LeagueRow[];
  /** The finished games that it stands on. */
  readonly games: number;
  readonly minGames: number;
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

export interface HistoryCalls {
  tonight: { input: Nothing; output: Tonight };
  /** Pays one round or shot that is owed tonight. `back` takes back one of those counted in `settled`. */
  settle: { input: { id: string; debt: Debt; back?: boolean }; output: Nothing };
  league: { input: Period; output: League };
  leagueCsv: { input: Period & { language: LanguageName }; output: { text: string } };
  /** Of the season that tonight is in or, with none, of all time. */
  hall: { input: Nothing; output: Hall & { season: string | null } };
  leagueSettings: { input: Nothing; output: LeagueSettings & { current: Season | null } };
  setLeague: { input: Partial<LeagueSettings>; output: Venue };
  games: { input: { night: Night | null; player: string | null; page: number }; output: PastGames };
  story: { input: { table: number; game: number }; output: Story };
}
